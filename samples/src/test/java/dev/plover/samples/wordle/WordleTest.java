package dev.plover.samples.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordleTest {
  private static final String SIX_MISSES = "zzzzz\n".repeat(6);

  @TempDir Path directory;

  private Run play(String keys, String... options) {
    List<String> args = new ArrayList<>(List.of("wordle", "--screenshot", "board.png"));
    args.addAll(List.of(options));
    return Run.withInput(directory, keys, args.toArray(String[]::new));
  }

  private Board board() throws IOException {
    return new Board(directory.resolve("board.png"));
  }

  private static List<String> found(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private List<String> secrets(int rounds, String... options) {
    Run run = play(("y" + SIX_MISSES).repeat(rounds) + "quit\n", options);
    return found("secret word was: (.*)", run.out());
  }

  private static List<String> dictionary() {
    String header = WordleFiles.headers().resolve("dict.h", false, WordleFiles.game()).get().text();
    return found("\"(.*?)\"", header);
  }

  @Test
  void playsAWholeGameToAWin() throws IOException {
    Run run = play("Ncrane\nmoist\nEERIE\nnacre\nCrane\nQUIT\n");

    assertThat(run)
        .isEqualTo(
            new Run(
                0,
                """
                Welcome to LC4 Wordle!
                Find the five-letter word in six tries.
                Green G: right place. Yellow Y: elsewhere. Dark -: absent.
                Type QUIT and press Enter to stop.
                Play with a random word, Y/N?
                Please provide secret word and press Enter.
                Type a guess word and press Enter.
                1: MOIST  -----
                2: EERIE  YYY-G
                3: NACRE  YYYYG
                4: CRANE  GGGGG
                You win!
                Play with a random word, Y/N?
                Thanks for playing, goodbye!
                """,
                ""));
    assertThat(board().rows()).containsExactly("-----", "YYY-G", "YYYYG", "GGGGG");
  }

  @Test
  void tellsTheSecretAfterSixMissesAndStartsAfresh() throws IOException {
    Run run = play("ncrane\n" + SIX_MISSES + "yquit\n");

    assertThat(run.out())
        .containsSubsequence("6: ZZZZZ", "out of guesses", "secret word was: CRANE\n", "Y/N?")
        .doesNotContain("You win!");
    assertThat(board().rows()).containsExactly("?????");
    assertThat(board().pixel(4, 2)).isEqualTo(Board.BLACK);
  }

  @Test
  void letsTheSixthGuessWin() {
    assertThat(play("ncrane\n" + "zzzzz\n".repeat(5) + "crane\n").out())
        .contains("6: CRANE  GGGGG\nYou win!")
        .doesNotContain("out of guesses");
  }

  @Test
  void drawsEveryPixelOfTheBoardInItsPlace() throws IOException {
    play("ncrane\n" + "zzzzz\n".repeat(5) + "tzzzz\n");
    Board board = board();

    for (int y = 0; y < 124; y++) {
      for (int x = 0; x < 128; x++) {
        boolean onBoard = x >= 4 && x < 124 && y >= 2 && y < 122;
        boolean onTile = onBoard && x >= 14 && x < 114 && (x - 14) % 20 < 18 && (y - 2) % 20 < 18;
        if (!onTile) {
          assertThat(board.pixel(x, y)).isEqualTo(onBoard ? Board.WHITE : Board.BLACK);
        }
      }
    }
    String blank = ".".repeat(18) + "\n";
    assertThat(board.letter(5, 0))
        .isEqualTo(
            blank.repeat(3)
                + "....##########....\n".repeat(2)
                + "........##........\n".repeat(10)
                + blank.repeat(3));
  }

  @Test
  void hasADifferentSpriteForEachLetter() throws IOException {
    play("n11111zzzzz\nabcde\nfghij\nklmno\npqrst\nuvwxy\nz");
    Board board = board();

    Set<String> letters = new HashSet<>();
    for (int i = 0; i < 27; i++) {
      letters.add(board.letter(i / 5, i % 5));
    }
    assertThat(letters).as("26 letters and an empty tile").hasSize(27);
  }

  @Test
  void editsAWordUntilItHasFiveLetters() throws IOException {
    Run run = play("?\nncrane\r\n\bcx\br4 a\nzzz\177\bnkxyz\r\n");

    assertThat(run.out()).containsOnlyOnce("fewer than five").endsWith("1: CRANK  GGGG-\n");
    assertThat(board().rows()).containsExactly("GGGG-", "?????");
  }

  @Test
  void takesALetterOffTheScreenWhenItIsDeleted() throws IOException {
    play("yab\b");

    assertThat(board().letter(0, 0)).contains("#");
    assertThat(board().letter(0, 1)).doesNotContain("#");
  }

  @Test
  void countsRepeatsOnlyWhenAsked() {
    String keys = "ncrane\neerie\nquit\n";

    assertThat(play(keys).out()).contains("EERIE  YYY-G");
    assertThat(play(keys, "--count-repeats").out()).contains("EERIE  --Y-G");
    assertThat(play("nallow\nlolly\nllama\n", "--count-repeats").out())
        .contains("LOLLY  YYG--", "LLAMA  YGY--");
  }

  @Test
  void quitsAtEveryPromptButTakesQuiteForAWord() {
    for (String keys : List.of("quit\n", "nQuit\n", "yquit\n", "nquite\nquite\nquit\n")) {
      Run run = play(keys);

      assertThat(run.status()).as(keys).isZero();
      assertThat(run.out()).as(keys).endsWith("goodbye!\n");
    }
  }

  @Test
  void endsWithStatus6WhenInputDoes() {
    assertThat(play("ycra").status()).isEqualTo(6);
  }

  @Test
  void repeatsItsWordsForASeedAndOnlyThen() {
    assertThat(secrets(3, "--seed", "1")).containsExactly("CURVE", "MOUTH", "BRICK");
    assertThat(secrets(3, "--seed", "1", "--engine", "interpreter"))
        .isEqualTo(secrets(3, "--seed", "1"))
        .isNotEqualTo(secrets(3, "--seed", "2"));
    // There are 65,535 seeds, so two runs do agree now and then; three all but never do.
    assertThat(new HashSet<>(List.of(secrets(3), secrets(3), secrets(3)))).hasSizeGreaterThan(1);
  }

  @Test
  void drawsFromAllOverADictionaryOfAtLeast500Words() {
    List<String> words = dictionary();

    assertThat(words)
        .hasSizeGreaterThanOrEqualTo(500)
        .doesNotHaveDuplicates()
        .allMatch(word -> word.matches("[A-Z]{5}"));
    assertThat(new HashSet<>(secrets(40, "--seed", "3"))).isSubsetOf(words).hasSizeGreaterThan(34);
  }
}
