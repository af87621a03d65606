package dev.plover.samples.lc4.run;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code lc4 run} says and returns for each way to end. In the sources, "/" ends a line. */
class EndingsTest {
  private static final String HEADERS = "#include <stdlib.h>/#include <lc4libc.h>/";

  @TempDir Path directory;

  private void write(String name, String lines) throws IOException {
    Files.writeString(directory.resolve(name), lines.replace('/', '\n'));
  }

  private Run run(String arguments) {
    return Run.of(directory, ("lc4 run " + arguments).split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return 42;                           | 42
          return -1;                           | 255
          exit(300);                           | 44
          exit(134);                           | 134
          lc4_putc(0); lc4_halt(); return 1;   | 0
          static int n; return ++n < 3 ? main() + 1 : 0; | 2
          """)
  void exitsWithTheProgramsStatusOnlyWhenAsked(String body, int status) throws IOException {
    write("a.c", HEADERS + "int main(void) { " + body + " }");

    assertThat(run("a.c --exit-status").status()).isEqualTo(status);
    assertThat(run("a.c")).extracting(Run::status, Run::err).containsExactly(0, "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"END", "CONST R0, #9/TRAP x25"})
  void findsTheResultOfMainUnderACoursesStartUpCode(String end) throws IOException {
    write("a.c", "int main(void) { return 7; }");
    write("start.asm", ".ADDR x0/USER_START CONST R6, #0/HICONST R6, x70/JSR main/" + end);

    assertThat(run("a.c start.asm --exit-status --max-steps 999")).isEqualTo(new Run(7, "", ""));
  }

  @Test
  void exitsWithR0AfterAssemblyUnlessItStopsEarly() throws IOException {
    write("a.asm", "JMP MAIN/MAIN CONST R0, #9/LAST TRAP x25");

    assertThat(run("a.asm --exit-status").status()).isEqualTo(9);
    assertThat(run("a.asm --exit-status --until LAST").status()).isZero();
    assertThat(run("a.asm --until MAIN --stats").err()).contains("PC=x0001");
    for (int steps = 1; steps < 11; steps++) {
      assertThat(run("a.asm --exit-status --stats --max-steps " + steps))
          .returns(5, Run::status)
          .extracting(Run::err)
          .asString()
          .contains("instructions=" + steps + " ");
    }
  }

  @ParameterizedTest
  @CsvSource({"assert(n == 2), an assertion failed", "if (n) abort(), the program called abort"})
  void reportsAnAbortWithItsLineAndCalls(String statement, String cause) throws IOException {
    write(
        "a.c",
        "#include <assert.h>/#include <stdlib.h>/void f(int n) {/"
            + statement
            + ";/}/int main(void) {/f(1);/}");

    for (String options : new String[] {"-g", "-O0", "-g --exit-status"}) {
      Run run = run("a.c " + options);
      assertThat(run.status()).isEqualTo(4);
      assertThat(run.err()).containsPattern(cause + "\n  at .* a.c:4\n  called from .* a.c:7\n");
    }
    assertThat(run("a.c"))
        .returns(4, Run::status)
        .extracting(Run::err)
        .asString()
        .contains("a.c:4");
  }

  @ParameterizedTest
  @CsvSource({"x21, TRAP x01 here", "x05, os.asm", "x11, os.asm", "x60, os.asm", "xFE, os.asm"})
  void saysThatTheBundledOsLacksATrap(String trap, String advice) throws IOException {
    write("a.asm", "NOP/TRAP " + trap + "/TRAP x01");

    for (String options : new String[] {"", " --until HALT"}) {
      Run run = run("a.asm" + options);
      assertThat(run).returns(0, Run::status).returns("", Run::out);
      assertThat(run.err())
          .contains("warning:", "TRAP " + trap, advice)
          .containsOnlyOnce("a.asm:2");
    }
  }

  @Test
  void saysNothingOfAHaltOrOfAnotherSystemsTrap() throws IOException {
    write("a.asm", "TRAP xFF");
    write("b.asm", "TRAP x21");
    write("os.asm", ".OS/.ADDR x80FF/CONST R0, #0/STR R0, R0, #-2/.ADDR x8200/CONST R7, #0/RTI");

    assertThat(run("a.asm")).isEqualTo(new Run(0, "", ""));
    assertThat(run("b.asm os.asm")).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void takesNoByteOrderMarkForKeys() throws IOException {
    write("a.asm", "TRAP x04/TRAP x04/TRAP x25");
    Files.writeString(directory.resolve("8.txt"), "\uFEFFhi", UTF_8);
    Files.writeString(directory.resolve("16.txt"), "hi", UTF_16);

    assertThat(run("a.asm --input 8.txt")).isEqualTo(new Run(0, "hi", ""));
    assertThat(Run.withInput(directory, "\uFEFFhi", "lc4", "run", "a.asm").out()).isEqualTo("hi");
    assertThat(Run.withInput(directory, "\uFEFE", "lc4", "run", "a.asm").status()).isZero();
    assertThat(run("a.asm --input 16.txt").err()).contains("byte-order mark");
  }

  @Test
  void showsNoControlCharacterOfAName() throws IOException {
    write("a.asm", ".FILE \"\033[2J\7\"/.LOC 1/LDR R0, R0, #0");
    ByteArrayOutputStream symbol = new ByteArrayOutputStream();
    symbol.writeBytes(new byte[] {(byte) 0xC3, (byte) 0xB7, 0, 0, 0, 4});
    symbol.writeBytes("\033[1m".getBytes(UTF_8));
    Files.write(directory.resolve("b.obj"), symbol.toByteArray());

    Run ran = run("a.asm b.obj");
    Run simulated = Run.withInput(directory, "c\nlist\nbt\n", "lc4", "sim", "-t", "a.asm", "b.obj");

    for (String text : new String[] {ran.err(), simulated.out() + simulated.err()}) {
      assertThat(text).contains("[2J", "[1m").doesNotContain("\033", "\7");
    }
  }
}
