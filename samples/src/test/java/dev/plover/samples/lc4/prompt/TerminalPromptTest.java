package dev.plover.samples.lc4.prompt;

import static dev.plover.samples.FakeTerminal.CTRL_C;
import static dev.plover.samples.FakeTerminal.CTRL_D;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.FakeTerminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalPromptTest {
  private static final String PROMPT = "==> ";
  private static final String UP = "\033OA";

  @TempDir Path directory;
  private FakeTerminal terminal;

  @BeforeEach
  void open() throws IOException {
    terminal = new FakeTerminal(directory, 80, 24);
  }

  @AfterEach
  void quit() throws Exception {
    terminal.expect(PROMPT).type(CTRL_D);
    assertThat(terminal.status()).isZero();
    assertThat(terminal.isRaw()).isFalse();
    terminal.close();
  }

  @Test
  void recallsALineAndKeepsItsHistory() throws IOException {
    start("HALT TRAP x25").type("check R1 0\r").expect("TRUE (check R1 0)");
    terminal.expect(PROMPT).type(UP + "\r").expect("TRUE (check R1 0)");
    assertThat(directory.resolve("history")).content().contains("check R1 0");
  }

  @Test
  void completesCommandsAndLabels() throws IOException {
    start("NOP\nFAR_AWAY TRAP x25").type("brea\tset far\t\r").expect("Breakpoint set at x0001");
  }

  @Test
  void completesFoldersAndFilesWithoutTheirSuffix() throws IOException {
    Files.writeString(Files.createDirectory(directory.resolve("labs")).resolve("one.asm"), "NOP");
    start("NOP").type("as out la\to\t\r").expect("Assembly completed");
    assertThat(directory.resolve("history")).content().contains("as out labs/one\n");
  }

  @Test
  void ctrlCAbandonsALine() throws IOException {
    start("NOP").type("set R1 5").expect("set R1 5").type(CTRL_C);
    terminal.expect(PROMPT).type("check R1 0\r").expect("TRUE");
  }

  @Test
  void ctrlCStopsARun() throws IOException {
    start("SPIN BR SPIN").type("continue\r").expect("to interrupt execution");
    terminal.type(CTRL_C).expect("Stopped at x");
  }

  @Test
  void stopStopsARun() throws IOException {
    start("SPIN BR SPIN").type("continue\r").expect("to interrupt execution");
    terminal.type("stop\r").expect("Stopped at x");
  }

  @Test
  void keysGoToAProgramThatLooksForThem() throws IOException {
    start("TRAP x00\nADD R3, R1, #0\nDONE TRAP x25").type("break DONE\r");
    terminal.expect(PROMPT).type("continue\r").expect("to interrupt execution");
    terminal.expectRawMode().type("k").expect("Hit breakpoint");
    terminal.expect(PROMPT).type("check R3 107\r").expect("TRUE");
  }

  private FakeTerminal start(String program) throws IOException {
    Files.writeString(directory.resolve("a.asm"), program);
    return terminal.start("lc4", "sim", "-t", "a.asm").expect("'help' lists").expect(PROMPT);
  }
}
