package dev.plover.samples.lc4.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Piped runs of assembly. In the programs, a slash ends a line. */
class RunCommandTest {
  private static final String ECHO = "NEXT TRAP x00/ADD R0, R1, #0/TRAP x01/BR NEXT";

  /** Each of these is its own operating system, so that every instruction is in view. */
  private static final String BOOT = ".OS/.ADDR x8200/";

  private static final String RED_PIXEL =
      BOOT + "AT .CONST xC082/RED .CONST x7C00/LC R0, AT/LC R1, RED/STR R1, R0, #0/END NOP";

  @TempDir Path directory;

  @Test
  void haltsOnTheBundledSystem() throws IOException {
    assertThat(run("CONST R0, #65/TRAP x01/TRAP x25", "")).isEqualTo(new Run(0, "A", ""));
  }

  @Test
  void haltsThroughTheCourseAddress() throws IOException {
    assertThat(run(BOOT + "CONST R0, #-18/STR R1, R0, #0", "").status()).isZero();
  }

  @Test
  void loadsObjectFilesBesideSourcesInAnyOrder() throws IOException {
    write("os.asm", ".OS/CONST R7, #-2/STR R0, R7, #0/.ADDR x8200/CONST R3, #9/RTI");
    Run.of(directory, "lc4", "as", "os.asm");
    for (String files : new String[] {"os.obj", "os.asm"}) {
      assertThat(run("ADD R3, R3, #1/TRAP x00", files + " --stats").err()).contains("R3=x000A");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"jit", "interpreter"})
  void endsWithStatusSixOnceInputHasEnded(String engine) throws IOException {
    write("a.asm", ECHO);
    Run run = Run.withInput(directory, "a.b\r\n", "lc4", "run", "a.asm", "--engine", engine);
    assertThat(run.status()).isEqualTo(6);
    assertThat(run.out()).isEqualTo("a.b\r\n");
    assertThat(run.err()).contains("input ended");
  }

  @Test
  void seesThatALoopWhichCountsIsStillOnlyWaiting() throws IOException {
    String program = BOOT + "K .CONST xFE00/LC R0, K/WAIT ADD R2, R2, #1/LDR R1, R0, #0/BRzp WAIT";
    assertThat(run(program, "").status()).isEqualTo(6);
  }

  @Test
  void takesKeysFromAFileRatherThanStandardInput() throws IOException {
    write("a.asm", ECHO);
    write("keys.txt", "file");
    Run run = Run.withInput(directory, "pipe", "lc4", "run", "a.asm", "--input", "keys.txt");
    assertThat(run.out()).isEqualTo("file");
  }

  @Test
  void namesAFaultWithItsLabelAndLine() throws IOException {
    Run run = run("CONST R0, #0/OOPS LDR R1, R0, #0", "");
    assertThat(run.status()).isEqualTo(4);
    assertThat(run.err()).contains("load from x0000", "OOPS", "a.asm:2");
  }

  @Test
  void stopsAtTheStepLimitAndEndsWithTheStatistics() throws IOException {
    Run run = run(BOOT + "UP ADD R0, R0, #1/BR UP", "--max-steps 1001 --stats");
    assertThat(run.status()).isEqualTo(5);
    assertThat(run.err().lines())
        .last()
        .asString()
        .matches(
            "R0=x01F5( R[1-7]=x0000){7} PC=x8201 instructions=1001 seconds=\\d+\\.\\d+"
                + " mips=\\d+\\.\\d+");
  }

  @ParameterizedTest
  @ValueSource(strings = {"END", "end", "x8202"})
  void tracesUntilAPlace(String place) throws IOException {
    Run run = run(BOOT + "CONST R1, #-1/NOP/END NOP", "--trace t.txt --until " + place);
    assertThat(run).isEqualTo(new Run(0, "", ""));
    assertThat(directory.resolve("t.txt"))
        .hasContent(
            """
            8200 1001001111111111 1 1 FFFF 1 4 0 0000 0000
            8201 0000000000000000 0 0 0000 0 0 0 0000 0000
            """);
  }

  @Test
  void namesTheJumpAndTheCallsThatLedToAFault() throws IOException {
    Run run = run("MAIN JSR F/.FALIGN/F HICONST R7, x40/RET", "");
    assertThat(run.err()).contains("after x0011 <F+1> at a.asm:4", "from x0000 <MAIN> at a.asm:1");
  }

  @Test
  void keepsTheTraceOfARunThatFaults() throws IOException {
    assertThat(run(BOOT + "NOP/.INSN x3000", "--trace t.txt").status()).isEqualTo(4);
    assertThat(directory.resolve("t.txt")).content().hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({"'', R2=xFFFD", "--unsigned-div, R2=x7FFC"})
  void dividesEitherWay(String option, String quotient) throws IOException {
    Run run = run("CONST R0, #-7/CONST R1, #2/DIV R2, R0, R1/TRAP x25", "--stats " + option);
    assertThat(run.err()).contains(quotient);
  }

  @ParameterizedTest
  @CsvSource({"'', true", "-d, false"})
  void photographsWhatTheScreenShows(String option, boolean shown) throws IOException {
    run(RED_PIXEL, "--until END --screenshot s.png " + option);
    BufferedImage image = ImageIO.read(directory.resolve("s.png").toFile());
    assertThat(image.getWidth() + "x" + image.getHeight()).isEqualTo("128x124");
    assertThat((image.getRGB(2, 1) & 0xFF0000) > 0xF00000).isEqualTo(shown);
    assertThat(image.getRGB(1, 2)).isEqualTo(0xFF000000);
  }

  @Test
  void printsAPictureIntoAPipeOnlyWhenAsked() throws IOException {
    assertThat(run(RED_PIXEL, "--until END").out()).isEmpty();
    assertThat(run(RED_PIXEL, "--until END --display terminal").out().strip())
        .contains("\u2580")
        .hasLineCount(62);
  }

  @ParameterizedTest
  @CsvSource({
    "--max-steps -1, 2, --max-steps must be 0 or more",
    "--mips 0, 2, --mips must be at least",
    "--mips NaN, 2, --mips must be at least",
    "--until NXET, 2, did you mean 'NEXT'?",
    "--trace a.asm, 2, also an input",
    "--trace x --screenshot ./x, 2, both name",
    "--input missing.txt, 3, missing.txt: error: cannot read it",
    "--trace no/t.txt, 3, cannot write it",
    "missing.obj, 3, missing.obj: error: cannot read it"
  })
  void refusesBeforeRunningAndWritesNothing(String options, int status, String cause)
      throws IOException {
    Run run = run("CONST R0, #65/NEXT TRAP x01/TRAP x25", options);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(cause);
    assertThat(run.out()).isEmpty();
    assertThat(directory.toFile().list()).containsExactly("a.asm");
  }

  private Run run(String program, String options) throws IOException {
    write("a.asm", program);
    return Run.of(directory, ("lc4 run a.asm " + options).split(" "));
  }

  private void write(String name, String lines) throws IOException {
    Files.writeString(directory.resolve(name), lines.replace('/', '\n'));
  }
}
