package dev.plover.samples.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The original interpreter's games and transcripts, read in place. */
class PublicScriptsTest {
  private static final Path DATA = Path.of(System.getProperty("plover.publicData", ""), "script");

  @BeforeEach
  void needsTheScripts() {
    assumeTrue(Files.isDirectory(DATA), "the public scripts are absent");
  }

  @ParameterizedTest
  @CsvSource({
    "small_house, win", "small_house, end", "small_house, tour", "small_house, invalid",
    "castle, win", "castle, locked", "castle, inventory", "castle, invalid",
    "mansion, win", "mansion, inventory", "mansion, unsupported-actions"
  })
  void matchesTheOriginal(String game, String walk) throws IOException {
    String stem = "transcripts/" + game + "-" + walk;
    String input = Files.readString(DATA.resolve(stem + ".in"));
    Run expected = new Run(0, Files.readString(DATA.resolve(stem + ".out")), "");
    String script = "scripts/" + game + ".txt";

    assertThat(Run.withInput(DATA, input, "script", "play", script, "--classic"))
        .isEqualTo(expected);
    if (!game.equals("mansion")) {
      assertThat(Run.withInput(DATA, input, "script", "play", script)).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"small_house, 2", "castle, 6", "mansion, 6"})
  void checksCleanAndSolves(String game, int steps) {
    String script = "scripts/" + game + ".txt";
    assertThat(Run.of(DATA, "script", "check", script))
        .isEqualTo(new Run(0, script + ": winnable in " + steps + " steps\n", ""));
    assertThat(Run.of(DATA, "script", "solve", script).out()).startsWith("steps: " + steps + "\n");
  }
}
