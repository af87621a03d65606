package dev.plover.samples.lc4.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a student is likely to try in the first hour. */
class FirstMistakesTest {
  @TempDir Path directory;

  @Test
  void programWithoutAHaltIsToldToAddOne() throws IOException {
    write("a.asm", "CONST R0, #1");

    assertThat(plover("lc4 run a.asm").err()).contains("ran past its last instruction");
  }

  @Test
  void jumpIntoDataIsNotTakenForAMissingHalt() throws IOException {
    write("a.asm", "HICONST R0, x20\nJMPR R0");

    assertThat(plover("lc4 run a.asm").err()).contains("JMPR R0").doesNotContain("ran past");
  }

  @Test
  void objectFileUnderAnotherNameIsRecognised() throws IOException {
    write("a.asm", "TRAP x25");
    plover("lc4 as -o a a.asm");

    assertThat(plover("lc4 run a"))
        .isEqualTo(
            new Run(
                3,
                "",
                "a: error: this is an object file, not assembly; its name should end in .obj\n"));
  }

  @Test
  void runStopsAtASourceLine() throws IOException {
    write("a.asm", "CONST R0, #1\nCONST R0, #2\nTRAP x25");

    assertThat(plover("lc4 run a.asm --until a.asm:2 --stats").err()).startsWith("R0=x0001 ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int getchar(void); int main(void) { for (;;) getchar(); }",
        "volatile int n; int main(void) { for (;;) n++; }",
        "int main(void) { volatile int n[2]; for (;;) n[1]++; }"
      })
  void compiledMainThatNeverReturnsGetsItsStartUpCode(String program) throws IOException {
    write("a.c", program);
    plover("lc4 cc a.c");

    Run fromAssembly = plover("lc4 run a.asm --max-steps 5000");

    assertThat(fromAssembly.status()).as(fromAssembly.err()).isIn(5, 6);
  }

  @Test
  void handWrittenMainStaysAtTheOrigin() throws IOException {
    write("a.asm", ".FALIGN\nMAIN CONST R6, #0\nADD R6, R6, #1\nEND BR END");

    assertThat(plover("lc4 run a.asm --until END --stats").err()).contains("PC=x0002");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(directory.resolve(name), text);
  }

  private Run plover(String command) {
    return Run.of(directory, command.split(" ", -1));
  }
}
