package dev.plover.samples.lc4.window;

import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_EQUALS;
import static java.awt.event.KeyEvent.VK_F4;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_F6;
import static java.awt.event.KeyEvent.VK_F7;
import static java.awt.event.KeyEvent.VK_F8;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_UP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import dev.plover.samples.Eventually;
import dev.plover.samples.FakeTerminal;
import dev.plover.samples.Plover;
import dev.plover.samples.Run;
import dev.plover.samples.cli.Host;
import java.awt.AWTException;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code plover lc4 sim} in this process, and works its window as a student would. */
class DebuggerWindowTest {
  private static final String SUM =
      """
      struct point { int x, y; } corner = {3, 4};
      int total;
      int square(int n) {
        return n * n;
      }
      int main(void) {
        int i;
        for (i = 1; i <= 3; i++) {
          total += square(i);
        }
        return total;
      }
      """;

  @TempDir Path directory;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PipedOutputStream input = new PipedOutputStream();
  private final List<Throwable> uncaught = Collections.synchronizedList(new ArrayList<>());
  private FutureTask<Integer> command;
  private WindowUser user;

  @BeforeEach
  void needsADisplay() {
    assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display");
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> uncaught.add(thrown));
  }

  @AfterEach
  void closeTheWindow() throws Exception {
    if (user != null) {
      user.closes();
      Eventually.holds(() -> assertThat(WindowUser.openWindows(Window.class)).isEmpty());
    }
    if (command != null) {
      assertThat(status()).as(printed.toString(UTF_8)).isIn(0, 4);
    }
    input.close();
    Thread.setDefaultUncaughtExceptionHandler(null);
    assertThat(uncaught).isEmpty();
  }

  @Test
  void stepsThroughCForwardsAndBackwards() throws Exception {
    write("sum.c", SUM);
    open("sum.c")
        .sees("Status", "Ready")
        .clicksMargin("sum.c", 9)
        .seesRow("Breakpoints", "1 sum.c:9");

    user.clicks("Continue")
        .sees("Status", "Breakpoint")
        .seesLine("sum.c", 9)
        .seesRow("Variables", "i 1 int");
    user.presses(VK_F7).seesRow("Call stack", "square").seesRow("Variables", "n 1 int");
    user.clicksCell("Call stack", 1, 0, 1).seesLine("sum.c", 9).seesRow("Variables", "i 1 int");
    user.clicksCell("Call stack", 0, 0, 1).seesRow("Variables", "n 1 int");
    user.clicks("Finish").seesLine("sum.c", 9);
    user.presses(VK_F8).seesLine("sum.c", 8).seesRow("Variables", "total 1* int");
    user.presses(VK_SHIFT, VK_F7).seesLine("sum.c", 9).seesRow("Variables", "total 0* int");
    user.clicksMargin("sum.c", 9);
    Eventually.holds(() -> assertThat(user.rows("Breakpoints")).isEmpty());
    user.presses(VK_F5).sees("Status", "halted").seesRow("Variables", "total 14*");
    user.clicks("Restart").sees("Status", "Ready").seesRow("Variables", "total 0 int");
  }

  @Test
  void opensAndEditsVariables() throws Exception {
    write("sum.c", SUM);
    open("-g", "-O0", "sum.c", "-e", "break sum.c:9", "-e", "continue").seesRow("Variables", "i 1");

    assertThat(user.tipOn("sum.c", "corner")).isEqualTo("corner = {x = 3, y = 4}");
    user.clicksCell("Variables", rowOf("corner"), 0, 1).seesRow("Variables", "y 4 int");
    user.edits("Variables", rowOf("y"), 1, "-7").seesRow("Variables", "corner {x = 3, y = -7}");
    user.edits("Variables", rowOf("i"), 1, "nothing").sees("Status", "nothing");
    user.enters("Display", "corner.x - i").seesRow("Variables", "corner.x - i 2");
  }

  @Test
  void marksAndEditsRegistersAndMemory() throws Exception {
    write(
        "a.asm",
        "GO LEA R1, CELL\nCONST R2, #65\nSTR R2, R1, #0\nTRAP x25\n.DATA\n.ADDR x4000\nCELL .FILL 0");
    open("a.asm", "-e", "break GO", "-e", "continue").seesLine("a.asm", 1);

    user.presses(VK_F4).presses(VK_F7).presses(VK_F7).seesLine("a.asm", 2);
    user.presses(VK_F7)
        .seesRow("Registers", "R2 x0041* 65*")
        .seesRow("Registers", "R1 x4000 16384");
    user.edits("Registers", 2, 1, "x42").seesRow("Registers", "R2 x0042* 66*");
    user.clicks("Step").seesLine("a.asm", 4).enters("Go to", "cell");
    JTable memory = user.find(JTable.class, "Memory");
    Eventually.holds(() -> assertThat(WindowUser.read(memory::getSelectedRow)).isEqualTo(0x4000));
    assertThat(user.rows("Memory", 0x4000, 1)).containsExactly("x4000 CELL x0042* 66 'B'*");
    user.edits("Memory", 0x4001, 2, "-2").enters("Command", "check x4001 -2").sees("Log", "TRUE");
  }

  @Test
  void takesTheHomeworkFromAnErrorToAWin() throws Exception {
    assertThat(Run.of(directory, "wordle", "export", ".").status()).isZero();
    String os = Files.readString(directory.resolve("os.asm"));
    write("os.asm", os.replace("BRz OS_PUTS_DONE", "BRz OS_PUTS_GONE"));
    int line = os.substring(0, os.indexOf("BRz OS_PUTS_DONE")).split("\n", -1).length;

    open().clicks("Open script...").choosesFile("WordleScript.txt");
    user.sees("Status", "The build failed")
        .seesLine("os.asm", line)
        .sees("Problem", "OS_PUTS_GONE");
    write("os.asm", os);
    user.sees("Changed files", "os.asm has changed")
        .presses(VK_CONTROL, VK_B)
        .sees("Status", "Ready");
    user.enters("Command", "break check_win").seesRow("Breakpoints", "2 check_win");
    user.clicks("Continue").sees("Console", "Y/N").sees("Status", "Waiting for a key");
    user.types("ncrane\ncrane\n").seesRow("Call stack", "check_win Wordle.c:");
    user.presses(VK_F5).sees("Console", "You win!");

    Eventually.holds(
        () ->
            assertThat(user.videoPixel(15, 3))
                .matches(tile -> tile.getGreen() > tile.getRed() + 40));
    assertThat(directory.resolve("Wordle.asm")).doesNotExist();
  }

  @Test
  void showsAnErrorAndKeepsABreakpointOnItsTextOverRebuilds() throws Exception {
    write("sum.c", SUM.replace("n * n", "n * m"));
    open("sum.c")
        .sees("Status", "The build failed")
        .seesLine("sum.c", 4)
        .seesRow("Problems", "sum.c:4");

    write("sum.c", SUM);
    user.presses(VK_CONTROL, VK_B)
        .sees("Status", "Ready")
        .clicksMargin("sum.c", 11)
        .seesRow("Breakpoints", "1 sum.c:11");
    write("sum.c", "oops\n" + SUM);
    user.presses(VK_CONTROL, VK_B).sees("Status", "The build failed");
    write("sum.c", "\n\n" + SUM);
    user.presses(VK_CONTROL, VK_B).sees("Status", "Ready").presses(VK_F5).seesLine("sum.c", 13);

    assertThat(user.rows("Problems")).isEmpty();
    user.closes();
    assertThat(status()).isZero();
  }

  @Test
  void leadsFromAFaultAndFromTheLogToTheirLines() throws Exception {
    String blankLines = "\n".repeat(100);
    write(
        "<html>a.c",
        "#include <string.h>\nint main(void) {"
            + blankLines
            + "return strlen((char *) 5);"
            + blankLines
            + "}");
    open("<html>a.c").sees("Status", "Ready").presses(VK_F5);

    user.sees("Status", "Fault").seesLine("<html>a.c", 102).sees("Problem", "x0005");
    JTabbedPane tabs = user.find(JTabbedPane.class, "Sources");
    assertThat(WindowUser.read(() -> tabs.getTitleAt(0)))
        .endsWith("<html>a.c")
        .doesNotStartWith("<");
    write("s.txt", "\nbogus");
    user.enters("Command", "script s.txt").clicksLink("s.txt:2").seesLine("s.txt", 2);
  }

  @Test
  void leadsFromAFindingToItsLineOnceCheckingIsOn() throws Exception {
    write(
        "a.c",
        "int a[3];\nint main(void) {\n  int i;\n  for (i = 0; i <= 3; i++)\n    a[i] = i;\n  return 0;\n}");
    open("a.c").sees("Status", "Ready").clicksMargin("a.c", 4).seesRow("Breakpoints", "1 a.c:4");

    user.clicks("Check").presses(VK_F5).sees("Status", "Breakpoint").clicksMargin("a.c", 4);
    user.presses(VK_F5)
        .sees("Problem", "[out-of-bounds]")
        .seesLine("a.c", 5)
        .seesRow("Variables", "i 3");
  }

  @Test
  void checkingRecompilesTheCOfAScript() throws Exception {
    write("a.c", "int a[3], i = 3;\nint main(void) {\n  return a[i];\n}");
    write("start.asm", "CONST R6, #-1\nHICONST R6, x7F\nJSR main\nDONE NOP\n.DATA\n.ADDR x2000");
    write("s.txt", "as a start a\nld a\nset PC x0000\nbreak set DONE");
    assertThat(Run.of(directory, "lcc", "-g", "a.c").status()).isZero();
    open("-s", "s.txt").sees("Log", "Breakpoint set");

    user.clicks("Check").sees("Log", "as 'plover lcc --check' does").sees("Status", "Ready");

    user.presses(VK_F5).sees("Problem", "[out-of-bounds]").seesLine("a.c", 3);
  }

  @Test
  void answersWhileAProgramPrintsWithoutEndAndClosesDuringTheRun() throws Exception {
    write("a.c", "#include <stdio.h>\nint main(void) {\n  for (;;)\n    puts(\"again\");\n}");
    open("--mips", "1", "a.c")
        .sees("Status", "Ready")
        .presses(VK_F5)
        .sees("Console", "again\nagain");

    user.sees("Status", "Running")
        .presses(VK_F6)
        .sees("Status", "Stopped")
        .seesRow("Call stack", "main");
    user.presses(VK_F5)
        .sees("Status", "Running")
        .clicksMargin("a.c", 4)
        .sees("Status", "Breakpoint");
    user.clicksMargin("a.c", 4).presses(VK_F5).sees("Status", "Running").closes();

    assertThat(status()).isZero();
  }

  @Test
  void completesAndRecallsCommandsAndScalesItsText() throws Exception {
    write("sum.c", SUM);
    open("sum.c")
        .sees("Status", "Ready")
        .types("backt\t")
        .sees("Command", "backtrace ")
        .types("\n");
    user.sees("Log", "==> backtrace").presses(VK_UP).sees("Command", "backtrace");

    List<JComponent> parts =
        Stream.of("sum.c", "Memory", "Console", "Status", "Continue")
            .map(name -> user.find(JComponent.class, name))
            .toList();
    List<Integer> sizes =
        WindowUser.read(() -> parts.stream().map(part -> part.getFont().getSize()).toList());
    user.presses(VK_CONTROL, VK_EQUALS).presses(VK_CONTROL, VK_D);

    Eventually.holds(
        () -> assertThat(WindowUser.read(parts.get(0)::getBackground).getRed()).isLessThan(64));
    assertThat(parts)
        .zipSatisfy(
            sizes,
            (part, size) ->
                assertThat(WindowUser.read(part::getFont).getSize()).isGreaterThan(size));
  }

  @Test
  void sharesTheSimulatorWithTheTerminalAndRestoresItOnClosing() throws Exception {
    write("a.asm", "SPIN BR SPIN");
    try (FakeTerminal terminal = new FakeTerminal(directory, 80, 24)) {
      terminal.start("lc4", "sim", "a.asm").expect("==> ");
      user = new WindowUser();

      terminal.type("set R3 77\r").expect("updated").expect("==> ");
      user.seesRow("Registers", "R3 x004D").clicks("Continue").sees("Status", "Running");
      terminal.type(FakeTerminal.CTRL_C).expect("==> ");
      user.sees("Status", "Stopped");
      terminal.type("cont\t\r").expect("to interrupt execution");
      user.clicks("Stop");
      terminal.expect("Stopped at").expect("==> ").expectRawMode();
      user.closes();

      assertThat(terminal.status()).isZero();
      assertThat(terminal.isRaw()).isFalse();
    }
  }

  @Test
  void endsWithPipedCommandsAsItDoesWithoutAWindow() throws IOException {
    write("sum.c", SUM);
    write("bad.c", "int main(void) { return m; }");

    Run run =
        Run.withInput(directory, "continue\ncheck total 15", "lc4", "sim", "--strict", "sum.c");

    assertThat(run.out()).contains("FALSE (check total 15)");
    assertThat(run.status()).isEqualTo(1);
    assertThat(Run.withInput(directory, "continue", "lc4", "sim", "bad.c").status()).isEqualTo(3);
    assertThat(Run.of(directory, "lc4", "sim", "missing.c").status()).isEqualTo(3);
    Eventually.holds(() -> assertThat(WindowUser.openWindows(Window.class)).isEmpty());
  }

  private WindowUser open(String... arguments) throws IOException, AWTException {
    Host host = Host.piped(new PipedInputStream(input), printed, printed, directory);
    String[] words = ObjectArrays.concat(new String[] {"lc4", "sim"}, arguments, String.class);
    command = new FutureTask<>(() -> Plover.run(host, words));
    new Thread(command, "plover").start();
    user = new WindowUser();
    return user;
  }

  private int status() throws Exception {
    return command.get(60, TimeUnit.SECONDS);
  }

  private int rowOf(String variable) {
    return Iterables.indexOf(user.rows("Variables"), row -> row.startsWith(variable + " "));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(directory.resolve(name), text);
  }
}
