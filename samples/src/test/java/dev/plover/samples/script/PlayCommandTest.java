package dev.plover.samples.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
  @TempDir Path directory;

  @BeforeEach
  void writeGame() throws IOException {
    Files.writeString(directory.resolve("game.txt"), ScriptCommandsTest.GAME);
  }

  /** Types the comma-separated answers. */
  private Run play(String answers, String... options) {
    String[] arguments =
        Stream.concat(Stream.of("script", "play", "game.txt"), Stream.of(options))
            .toArray(String[]::new);
    return Run.withInput(directory, answers.replace(',', '\n'), arguments);
  }

  @Test
  void listsAHeldItemOnlyIfItHasSomethingToDo() {
    assertThat(play("3,1,3,1,5").out())
        .endsWith(
            "1. Go north\n2. Go east\n3. Use item: berry\n4. Show item list\n5. End game\nEnter your choice: Game ended.\n");
    assertThat(play("3,1,3,1,4", "--classic").out())
        .doesNotContain("Use item", "Eat")
        .endsWith("Game ended.\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "99999999999999999999", "+", "1 2", "undo it"})
  void refusesAnythingButAListedNumber(String answer) {
    Run run = play(answer + ",3," + answer + ",5");
    assertThat(run.status()).isZero();
    assertThat(run.out().lines().filter(line -> line.contains(": Invalid "))).hasSize(2);
  }

  @Test
  void endOfInputHasItsOwnStatus() {
    Run run = play("3");
    assertThat(run.status()).isEqualTo(6);
    assertThat(run.err()).isEqualTo("plover: error: input ended before the game did\n");
  }

  @Test
  void losingEndsTheGameAndTextCannotControlTheTerminal() {
    Run run = play("4,2");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("It was poison.\n", "YOU LOST", "Red\uFFFD[2J");
  }

  @Test
  void hintsSayWhatToType() {
    assertThat(play("hint,3,HINT,2,4,hint,4,2,hint,undo,undo,help").out())
        .containsSubsequence(
            "Hint: Pick up: key (type 3, then 1)\nEnter your choice: ",
            "Hint: Pick up: key (type 1)",
            "Hint: Pick up: key (go back first)",
            "can no longer be won",
            "Undone.",
            "A garden",
            "There is nothing to undo.",
            "save FILE");
  }

  @Test
  void savesAndLoads() {
    assertThat(play("3,1,1,save My Game.save").out()).contains("Saved to My Game.save.");
    assertThat(play("load \"My Game.save\",2,1").out()).contains("Loaded My Game.save.", "YOU WON");
    assertThat(play("2,1", "--resume", "My Game.save").out()).contains("YOU WON");
  }

  @Test
  void aBadFileNeverEndsTheGame() {
    Run run = play("3,1,load game.txt,load absent,save no/folder,save,1,2,1");
    assertThat(run.out()).contains("Cannot load", "Cannot save", "Which file?", "YOU WON");
    assertThat(run.err()).contains("game.txt: error: this is not a Plover save", "absent: error:");
  }

  @Test
  void saveNeverOverwritesTheScript() {
    assertThat(play("save ./game.txt").err()).contains("is not a save");
    assertThat(directory.resolve("game.txt")).hasContent(ScriptCommandsTest.GAME);
  }

  @Test
  void aNarrowMapIsAWindow() {
    assertThat(play("5", "--width", "20").out()).contains("(The map goes on: east.)");
  }

  @Test
  void takesTypedCommandsUnlessTheInputIsARecordingOfNumbers() {
    assertThat(play("take key,i,north,get final prize").out())
        .contains("Player items: key", "YOU WON");
    assertThat(play("9,east,5").out()).doesNotContain("A cellar").endsWith("Game ended.\n");
    assertThat(play("east,5", "--classic").out()).doesNotContain("A cellar");
  }

  @Test
  void showsOnlyTheRoomsVisited() {
    assertThat(play("quit", "--visited").out().lines().filter(line -> line.startsWith("|")))
        .hasSize(7);
  }

  @ParameterizedTest
  @CsvSource({
    "A garden, A gardn, '', A gardn",
    "berry, plum, no longer has item 'berry', can still be won",
    "shed(key), shed(final_prize), '', cannot be won from here"
  })
  void resumesAfterAPatch(String before, String after, String warning, String told)
      throws IOException {
    play("take berry,save game.save");
    Files.writeString(
        directory.resolve("game.txt"), ScriptCommandsTest.GAME.replace(before, after));
    for (Run run : List.of(play("quit", "--resume", "game.save"), play("load game.save,quit"))) {
      assertThat(run.status()).isZero();
      assertThat(run.out()).contains(told);
      assertThat(run.err().contains("game.save")).isEqualTo(!warning.isEmpty());
      assertThat(run.err()).contains(warning);
    }
  }

  @Test
  void playsInTheLanguageOfATranslatedTemplate() throws IOException {
    String template = Run.of(directory, "script", "extract", "game.txt").out();
    Files.writeString(
        directory.resolve("fr.po"),
        template
            .replace("\"A garden\"\nmsgstr \"\"", "\"A garden\"\nmsgstr \"Un jardin\"")
            .replace("\"End game\"\nmsgstr \"\"", "\"End game\"\nmsgstr \"Quitter\""));
    assertThat(play("5", "--translation", "fr.po").out()).contains("Un jardin", "5. Quitter");
    assertThat(Run.of(directory, "script", "extract", "game.txt", "-o", "fr.po").status())
        .isEqualTo(2);
  }
}
