package dev.plover.samples.lc4.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Plover;
import dev.plover.samples.Run;
import dev.plover.samples.cli.Host;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimCommandTest {
  private static final String PRINT_A = "CONST R0, #65\nTRAP x01\nEND TRAP x25\n";

  @TempDir Path directory;

  @Test
  void runsTheScriptThenStandardInputUntilItEnds() throws IOException {
    Files.writeString(directory.resolve("s.txt"), "set R1 5\r\n");
    assertThat(sim("check R1 5", "-s s.txt -d -pipeline -lc3"))
        .isEqualTo(new Run(0, "Register R1 updated to value x0005\nTRUE (check R1 5)\n", ""));
  }

  @Test
  void carriesOutEachCommandOptionBetweenTheScriptAndStandardInput() throws IOException {
    Files.writeString(directory.resolve("s.txt"), "set R1 5");
    String[] arguments = {"lc4", "sim", "-t", "-e", "check R1 5", "-s", "s.txt", "-e", "set R1 -6"};

    assertThat(Run.withInput(directory, "check R1 -6", arguments).out().lines())
        .containsExactly(
            "Register R1 updated to value x0005",
            "TRUE (check R1 5)",
            "Register R1 updated to value xFFFA",
            "TRUE (check R1 -6)");
  }

  @ParameterizedTest
  @CsvSource({"check R1 0, 0", "check x4000 1, 1", "bogus, 1", "continue, 1", "ld missing, 1"})
  void failsOnlyWhenStrict(String command, int status) {
    assertThat(sim(command, "").status()).isZero();
    assertThat(sim(command + "\nquit", "--strict").status()).isEqualTo(status);
  }

  @Test
  void needsNoMainOnlyWhenItIsGivenCommands() throws IOException {
    Files.writeString(directory.resolve("a.c"), "int twice(int n) { return 2 * n; }");

    Run replay =
        Run.of(
            directory, "lc4", "sim", "-t", "--check", "--lcc", "-g", "a.c", "-e", "call twice(21)");

    assertThat(replay.out()).contains("twice(21) = 42");
    assertThat(replay.status()).isZero();
    assertThat(sim("", "a.c").err()).contains("error", "main");
  }

  @Test
  void boundsAScriptThatNeverStops() {
    Run run = sim("set x8200 x0FFF\ncontinue\ncounters", "--max-steps 5000");
    assertThat(run.status()).isEqualTo(5);
    assertThat(run.out()).contains("Stopped at x8200", "Instruction count: 5000,");
    assertThat(run.err()).contains("limit of 5000 instructions");
  }

  @Test
  void takesStopFromAPipeDuringALongRun() {
    assertThat(sim("set x8200 x0FFF\ncontinue\nstop\ncheck PC x8200", "--strict").out())
        .endsWith("Stopped at x8200\nTRUE (check PC x8200)\n");
  }

  @Test
  void keepsRepliesOffTheConsolesLineAndPrintsNothingTwice() throws IOException {
    Files.writeString(directory.resolve("a.asm"), PRINT_A);
    assertThat(sim("break end\nc\nback 9999\nc", "a.asm").out().lines())
        .containsSequence("A", "Hit breakpoint at x0002")
        .endsWith("use the 'stop' command to interrupt execution", "Hit breakpoint at x0002")
        .containsOnlyOnce("A");
  }

  @Test
  void showsCLines() throws IOException {
    Files.writeString(
        directory.resolve("a.c"), "int n;\nint main(void) {\n  n = 7;\n  return n;\n}");
    assertThat(sim("break a.c:3\nc\nnextline\nprint [n]", "-g a.c").out())
        .endsWith("4\t  return n;\n[n] = x0007 (7)\n");
  }

  @Test
  void showsTheBundledLibrarysLines() throws IOException {
    Files.writeString(directory.resolve("a.asm"), PRINT_A);
    assertThat(sim("step", "a.asm").err()).containsPattern("os.asm:(\\d+): .*\n\\1\t.+");
  }

  @Test
  void leavesTheBundledLibraryOutOfWhatNeverRan() throws IOException {
    Files.writeString(directory.resolve("a.asm"), PRINT_A + "RET");
    assertThat(sim("continue\nprofile", "a.asm").out())
        .contains("never ran: 1, and ")
        .endsWith("in the bundled library\n  x0003 in END at a.asm:4\n");
  }

  @Test
  void showsEachReplyBeforeTheNextCommandRuns() throws IOException {
    Files.writeString(directory.resolve("script"), "reset\ncontinue");
    List<String> writes = new ArrayList<>();
    OutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            writes.add(new String(bytes, offset, length, UTF_8));
          }
        };

    Plover.run(
        Host.piped(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), directory),
        "lc4 sim -t -s script".split(" ", -1));

    assertThat(writes)
        .startsWith("System reset\n", "use the 'stop' command to interrupt execution\n");
  }

  @Test
  void checkOfTwoRegistersSaysThatItIgnoresTheSecond() {
    Run run = sim("set R1 5\ncheck R0 R1 0", "--strict");

    assertThat(run.out()).endsWith("TRUE (check R0 R1 0)\n");
    assertThat(run.err()).contains("'R1' is ignored");
  }

  @Test
  void takesFileNamesInDoubleQuotes() throws IOException {
    Files.writeString(directory.resolve("my lab #1.asm"), PRINT_A);

    Run run =
        sim("as \"my lab\" \"my lab #1\" # a comment\nld \"my lab\"\ncheck 0 x9041", "--strict");

    assertThat(run.out()).contains("Loading object file my lab.obj:");
    assertThat(run.status()).as(run.toString()).isZero();
  }

  @Test
  void writesFilesAndLeavesNoDrafts() throws IOException {
    Files.writeString(directory.resolve("t"), "stale");
    sim("trace on t\ns\ns\ns\nset xC081 x7C00\nscreenshot s.png\nd xC081 xC081 d", "");

    assertThat(directory.resolve("t")).content().startsWith("8200 ").hasLineCount(3);
    assertThat(directory.resolve("d")).hasContent("x7C00");
    assertThat(ImageIO.read(directory.resolve("s.png").toFile()).getRGB(1, 1))
        .isEqualTo(0xFFFF0000);
    assertThat(directory.toFile().list()).containsExactlyInAnyOrder("t", "d", "s.png");
  }

  @Test
  @Timeout(60)
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void tracesToANamedPipeAcrossSeveralStops() throws Exception {
    Path pipe = directory.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    var lines = new FutureTask<>(() -> Files.readAllLines(pipe));
    new Thread(lines).start();

    assertThat(sim("trace on pipe\ns\ns\ns\ntrace off", "--strict").status()).isZero();

    assertThat(lines.get())
        .map(line -> line.substring(0, 4))
        .containsExactly("8200", "8201", "8202");
  }

  @Test
  void showsControlCharactersInNamesAsVisibleText() throws IOException {
    Files.writeString(directory.resolve("a.asm"), ".FILE \"\033[2Ja.c\"\n.LOC 1\nLDR R0, R0, #0");

    for (Run run :
        List.of(sim("continue\nbt", "a.asm"), Run.of(directory, "lc4", "run", "a.asm"))) {
      assertThat(run.out() + run.err()).contains("[2Ja.c:1").doesNotContain("\033");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace on no/t", "d 0 1 no/d", "screenshot no/s.png", "script ."})
  void goesOnAfterAFileFails(String command) {
    Run run = sim(command + "\ncheck R0 0", "--strict");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("Error").endsWith("TRUE (check R0 0)\n");
    assertThat(run.err()).contains("cannot");
  }

  @ParameterizedTest
  @CsvSource({"-p37x, 2", "--max-steps -1, 2", "-q, 2", "-s missing.txt, 3"})
  void refusesBadArguments(String arguments, int status) {
    assertThat(sim("", arguments).status()).isEqualTo(status);
  }

  private Run sim(String input, String arguments) {
    return Run.withInput(directory, input, ("lc4 sim -t " + arguments).split(" "));
  }
}
