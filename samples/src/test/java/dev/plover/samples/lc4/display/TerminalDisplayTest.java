package dev.plover.samples.lc4.display;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingInputStream;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class TerminalDisplayTest {
  private static final String ENTER_SCREEN = "\033[?1049h";
  private static final String LEAVE_SCREEN = "\033[?25h\033[?1049l";

  private final StringWriter screen = new StringWriter();
  private final LineDisciplineTerminal terminal;
  private final TerminalDisplay display;
  private Attributes lastSet;

  TerminalDisplayTest() throws IOException {
    terminal =
        new LineDisciplineTerminal("test", "xterm", OutputStream.nullOutputStream(), UTF_8) {
          @Override
          public void setAttributes(Attributes attributes) {
            lastSet = new Attributes(attributes);
            super.setAttributes(attributes);
          }
        };
    terminal.setSize(Size.of(140, 70));
    display =
        new TerminalDisplay(new PrintWriter(screen), keys -> RawTerminal.over(terminal, keys));
  }

  @AfterEach
  void close() {
    display.close();
  }

  @Test
  void isAPlainConsoleUntilTheProgramDraws() {
    display.print("ab\b");
    display.show(Frames.blank());
    display.close();
    assertThat(screen).hasToString("ab\b \b\n");
    assertThat(lastSet).isNull();
  }

  @Test
  void restoresTheTerminalAndLeavesThePictureAndTextInView() {
    display.show(Frames.withPixel(0, 0, Frames.RED));
    display.print("You win");
    assertThat(takeOutput()).startsWith(ENTER_SCREEN);
    assertThat(lastSet.getLocalFlags()).doesNotContain(LocalFlag.ECHO, LocalFlag.ICANON);

    display.close();
    assertThat(takeOutput()).containsSubsequence(LEAVE_SCREEN, "\u2580").endsWith("\nYou win\n");
    assertThat(lastSet.getLocalFlags()).contains(LocalFlag.ECHO, LocalFlag.ICANON, LocalFlag.ISIG);
  }

  @Test
  void redrawsOnlyTheRowsThatChangedUnlessResized() {
    display.show(Frames.withPixel(0, 10, Frames.RED));
    takeOutput();
    display.show(Frames.withPixel(0, 10, Frames.RED));
    assertThat(takeOutput()).isEmpty();

    display.show(Frames.withPixel(5, 11, Frames.RED));
    assertThat(takeOutput()).startsWith("\033[6H").containsOnlyOnce("H");

    terminal.setSize(Size.of(80, 24));
    display.show(Frames.withPixel(5, 11, Frames.RED));
    assertThat(takeOutput()).startsWith("\033[2J").contains("\033[24H").doesNotContain("\033[25H");
  }

  @Test
  void givesTheKeysThatPennSimsConsoleDoes() throws IOException {
    KeyQueue keys = display.keys();
    // Enter, Backspace, Up, F1, Delete, Escape, a letter and Ctrl-D.
    terminal.processInputBytes("a\r\177\033[A\033OP\033[3~\033z\004".getBytes(UTF_8));
    assertThat(drain(keys)).isEqualTo("a\n\b\177\033z");
    assertThat(display.isOpen()).isTrue();
  }

  @Test
  void closesOnCtrlC() throws IOException {
    KeyQueue keys = display.keys();
    terminal.processInputBytes("a\003b".getBytes(UTF_8));
    assertThat(drain(keys)).isEqualTo("a");
    assertThat(display.wasInterrupted()).isTrue();
    assertThat(display.isOpen()).isFalse();
  }

  @Test
  void closingDoesNotWaitForAnotherKey() throws Exception {
    var reading = new CountDownLatch(1);
    var pressed = new CountDownLatch(1);
    // Like a real keyboard, this cannot be interrupted or closed.
    InputStream keyboard =
        new InputStream() {
          @Override
          public int read() {
            reading.countDown();
            Uninterruptibles.awaitUninterruptibly(pressed);
            return -1;
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };
    NonBlockingInputStream bytes = NonBlocking.nonBlocking("test", keyboard);
    NonBlockingReader reader = NonBlocking.nonBlocking("test", bytes, UTF_8);
    new Thread(new FutureTask<>(() -> TerminalKeys.read(reader, new KeyQueue()))).start();
    reading.await();
    try {
      assertTimeoutPreemptively(Duration.ofSeconds(10), bytes::close);
    } finally {
      pressed.countDown();
    }
  }

  private static String drain(KeyQueue keys) {
    StringBuilder all = new StringBuilder();
    while (!keys.hasEnded()) {
      all.append(keys.take(10));
    }
    return all.toString();
  }

  private String takeOutput() {
    String text = screen.toString();
    screen.getBuffer().setLength(0);
    return text;
  }
}
