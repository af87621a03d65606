package dev.plover.samples.lc4.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.FakeTerminal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunOnTerminalTest {
  private static final String SHOUT =
      "LOOP TRAP x00\nADD R0, R1, #-16\nADD R0, R0, #-16\nTRAP x01\nBR LOOP";

  @TempDir Path directory;

  @Test
  void ctrlCEndsTheRunRestoresTheTerminalAndStillWritesItsFiles() throws Exception {
    Files.writeString(directory.resolve("a.asm"), SHOUT);
    try (FakeTerminal terminal = new FakeTerminal(directory, 80, 24)) {
      terminal.start("lc4", "run", "--display", "terminal", "--screenshot", "end.png", "a.asm");
      terminal.expectRawMode().type("hi").expect("HI").type(FakeTerminal.CTRL_C);

      assertThat(terminal.status()).isEqualTo(130);
      assertThat(terminal.isRaw()).isFalse();
      assertThat(directory.resolve("end.png")).isNotEmptyFile();
    }
  }
}
