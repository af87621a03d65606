package dev.plover.samples.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptCommandsTest {
  /** The cellar is a dead end. */
  static final String GAME =
      """
      level shed {
        action pickup {} action drop {} action eat { lose "It was poison."; }
        item key { description: "A key"; actions: pickup; }
        item berry { description: "Red\\u001b[2J"; actions: pickup, eat, drop; }
        item final_prize { description: "A bicycle"; actions: pickup; }
        room start_room { description: "A garden"; north: shed(key); east: cellar; items: [key, berry] }
        room shed { description: "A shed"; south: start_room; items: [final_prize] }
        room cellar { description: "A cellar"; }
      }
      """;

  @TempDir Path directory;

  @BeforeEach
  void writeGames() throws IOException {
    Files.writeString(directory.resolve("game.txt"), GAME);
    Files.writeString(directory.resolve("stuck.txt"), GAME.replace("[key, berry]", "[berry]"));
    Files.writeString(directory.resolve("bad.txt"), GAME.replace("shed(key)", "shed(kye)"));
  }

  private Run script(String arguments) {
    return Run.of(directory, ("script " + arguments).split(" ", -1));
  }

  @Test
  void checkGivesTheVerdictAndWarnsOfDeadEnds() {
    Run check = script("check game.txt");
    assertThat(check.status()).isZero();
    assertThat(check.out()).isEqualTo("game.txt: winnable in 3 steps\n");
    assertThat(check.err()).startsWith("game.txt:8:8: warning: dead end in room 'cellar'");
  }

  @Test
  void solvePrintsStepsOrInputs() {
    assertThat(script("solve game.txt"))
        .isEqualTo(new Run(0, "steps: 3\nPick up: key\nGo north\nPick up: final_prize\n", ""));
    assertThat(script("solve game.txt --inputs").out()).isEqualTo("3\n1\n1\n2\n1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "check game.txt --strict|1|game.txt: winnable in 3 steps|dead end",
        "check stuck.txt|1|stuck.txt: unwinnable|item 'key' is out of reach",
        "solve stuck.txt|1|steps: none|the north exit of 'start_room' needs item 'key'",
        "check game.txt --max-states 1|5|game.txt: unknown|ran out of budget",
        "solve game.txt --max-states 1|5|steps: unknown|ran out of budget",
        "check bad.txt|3|''|bad.txt:6:58: error: undeclared item 'kye'; did you mean 'key'?",
        "play absent.txt|3|''|absent.txt: error:",
        "solve game.txt --max-states 0|2|''|from 1 to",
        "play game.txt --width 0|2|''|--width",
        "draw game.txt -o map.png|2|''|.svg",
        "generate --rooms 3 --locks 3|2|''|3 locks need at least 4 rooms"
      })
  void failsWithTheRightStatusAndCause(String arguments, int status, String out, String cause) {
    Run run = script(arguments);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out().strip()).isEqualTo(out);
    assertThat(run.err()).contains(cause);
  }

  @Test
  void drawsInTheFormatThatTheNameAsksFor() {
    script("draw game.txt -o map.SVG");
    script("draw game.txt -o map.dot");
    assertThat(directory.resolve("map.SVG")).content().startsWith("<svg");
    assertThat(directory.resolve("map.dot")).content().startsWith("digraph");
  }

  @Test
  void aGeneratedGameIsSolvedAndPlayedToAWin() {
    String text = script("generate --rooms 40 --locks 6 --seed 7").out();
    script("generate --rooms 40 --locks 6 --seed 7 -o made.txt");
    assertThat(directory.resolve("made.txt")).hasContent(text);
    assertWonByItsInputs("made.txt");
  }

  @ParameterizedTest
  @CsvSource({"lighthouse, 20", "clockmaker, 28"})
  void theBundledGamesAreCleanAndCanBeWon(String name, int steps) throws IOException {
    Files.copy(Path.of("games", name + ".txt"), directory.resolve(name));
    assertThat(script("check " + name))
        .isEqualTo(new Run(0, name + ": winnable in " + steps + " steps\n", ""));
    assertWonByItsInputs(name);
  }

  private void assertWonByItsInputs(String file) {
    Run play =
        Run.withInput(directory, script("solve --inputs " + file).out(), "script", "play", file);
    assertThat(play.status()).isZero();
    assertThat(play.out()).contains("YOU WON").doesNotContain("Invalid");
  }
}
