package dev.plover.samples.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeworkFlowTest {
  private static final String KEYS = "Ncrane\neerie\ncrane\nyquit\n";

  @TempDir Path directory;

  @BeforeEach
  void export() {
    assertThat(Run.of(directory, "wordle", "export", ".").status()).isZero();
  }

  @Test
  void compilesThenLoadsByTheScriptAndContinues() throws IOException {
    Files.writeString(directory.resolve("keys.txt"), KEYS);

    assertThat(Run.of(directory, "lcc", "Wordle.c")).isEqualTo(new Run(0, "", ""));
    Run run =
        Run.withInput(
            directory,
            "input keys.txt\ncontinue\ncheck PC x80FF\n",
            "lc4 sim -t --strict -s WordleScript.txt".split(" "));

    assertThat(run.status()).as(run.toString()).isZero();
    assertThat(run.out()).contains("1: EERIE  YYY-G\n2: CRANE  GGGGG\nYou win!", "goodbye!");
  }

  @Test
  void findsAnOverrunByTheScriptOrSaysHowTo() throws IOException {
    Path game = directory.resolve("Wordle.c");
    Files.writeString(
        game, Files.readString(game).replaceFirst("i < WORD_LENGTH", "i <= WORD_LENGTH"));
    Files.writeString(directory.resolve("keys.txt"), KEYS);
    String[] sim = "lc4 sim -t --check -s WordleScript.txt".split(" ");

    for (String compile : List.of("lcc Wordle.c", "lcc -g Wordle.c")) {
      Run.of(directory, compile.split(" "));
      assertThat(Run.withInput(directory, "", sim).err()).containsOnlyOnce("plover lcc --check");
    }
    Run.of(directory, "lcc", "--check", "Wordle.c");
    Run run = Run.withInput(directory, "input keys.txt\ncontinue\n", sim);

    assertThat(run.status()).isEqualTo(4);
    assertThat(run.out() + run.err())
        .contains("write past the end of 'statuses'")
        .doesNotContain("not built for checking");
  }

  @Test
  void playsTheSameFromTheExportedFiles() {
    Run bundled = Run.withInput(directory, KEYS, "wordle");

    assertThat(Run.withInput(directory, KEYS, "lc4", "run", "Wordle.c", "libc.asm", "os.asm"))
        .isEqualTo(bundled);
  }
}
