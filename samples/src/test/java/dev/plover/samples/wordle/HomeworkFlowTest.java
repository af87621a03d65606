package dev.plover.samples.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
  void playsTheSameFromTheExportedFiles() {
    Run bundled = Run.withInput(directory, KEYS, "wordle");

    assertThat(Run.withInput(directory, KEYS, "lc4", "run", "Wordle.c", "libc.asm", "os.asm"))
        .isEqualTo(bundled);
  }
}
