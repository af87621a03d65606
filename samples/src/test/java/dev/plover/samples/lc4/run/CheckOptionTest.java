package dev.plover.samples.lc4.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --check} in the commands that have it. */
class CheckOptionTest {
  private static final String REPORT =
      """
      fill.c:3: write past the end of 'status', at index 5 of 5 elements [out-of-bounds]
        fill.c:6: 'status' is declared here
        in fill at fill.c:3
        called from main at fill.c:8
        Its indexes run from 0 to 4.
      """;

  @TempDir Path directory;

  @BeforeEach
  void writePrograms() throws IOException {
    Files.writeString(
        directory.resolve("fill.c"),
        """
        #include <stdio.h>
        void fill(int *a, int n) {
          for (int i = 0; i <= n; i++) a[i] = 0;
        }
        int main(void) {
          int status[5];
          puts("before");
          fill(status, 5);
          puts("after");
        }
        """);
    Files.writeString(directory.resolve("fault.asm"), "CONST R0, #0\nLDR R0, R0, #0");
    Files.writeString(directory.resolve("endless.asm"), "AGAIN BRnzp AGAIN");
  }

  private Run plover(String command) {
    return Run.of(directory, command.split(" "));
  }

  @Test
  void firstFindingStopsARunWithStatus4() {
    assertThat(plover("lc4 run --check fill.c"))
        .isEqualTo(new Run(4, "before\n", "plover: error: " + REPORT));
  }

  @Test
  void kindsCanBeSwitchedOff() {
    assertThat(plover("lc4 run --check --no-check out-of-bounds,bad-free fill.c"))
        .isEqualTo(new Run(0, "before\nafter\n", ""));
    assertThat(plover("lc4 run --check --no-check unset-value fill.c").status()).isEqualTo(4);
  }

  @Test
  void withoutTheCheckOfBoundsGlobalsStayNextToEachOther() throws IOException {
    Files.writeString(
        directory.resolve("digits.c"),
        "int zero[2] = {1, 2}, one[2] = {3, 4}, i = 2; int main(void) { return zero[i] + one[1]; }");

    assertThat(plover("lc4 run --check --no-check out-of-bounds --exit-status digits.c"))
        .isEqualTo(new Run(7, "", ""));
  }

  @Test
  void wrongKindOrNoCheckAloneIsRefused() {
    Run unknown = plover("lc4 run --check --no-check bounds fill.c");

    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("'bounds'", "out-of-bounds");
    assertThat(plover("lc4 run --no-check bad-free fill.c").status()).isEqualTo(2);
  }

  @Test
  void onlyAnUncheckedFaultOrSpentBudgetSuggestsIt() {
    assertThat(plover("lc4 run fault.asm").err()).contains("--check");
    assertThat(plover("lc4 run endless.asm --max-steps 99").err()).contains("--check");
    assertThat(plover("lc4 run --check fault.asm").err())
        .contains("load")
        .doesNotContain("--check");
  }

  @Test
  void simulatorFindsItAgainAfterRunningBackwards() {
    Run run =
        Run.withInput(
            directory, "continue\nback 30\ncontinue\n", "lc4", "sim", "-t", "--check", "fill.c");

    assertThat(run.status()).isEqualTo(4);
    assertThat(run.out()).containsSubsequence(REPORT, REPORT).containsOnlyOnce("before\n");
  }

  @Test
  void wordlePlaysAsItDoesUnchecked() {
    String keys = "Ncrane\nmoist\nxy\bEERIE\nnacre\nCrane\nY" + "zzzzz\n".repeat(6) + "QUIT\n";

    assertThat(Run.withInput(directory, keys, "wordle", "--seed", "7", "--check"))
        .isEqualTo(Run.withInput(directory, keys, "wordle", "--seed", "7"));
  }
}
