package dev.plover.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.TerminalDevice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;

/** Runs the plover command on a terminal in memory, at which a test types as a person would. */
public final class FakeTerminal implements TerminalDevice, AutoCloseable {
  public static final String CTRL_C = "\003";
  public static final String CTRL_D = "\004";

  private static final int PATIENCE_SECONDS = 60;

  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final Path directory;
  private final LineDisciplineTerminal terminal;
  private FutureTask<Integer> command;
  private int seen;

  public FakeTerminal(Path directory, int columns, int rows) throws IOException {
    this.directory = directory;
    terminal =
        new LineDisciplineTerminal("test", "xterm", screen, UTF_8) {
          @Override
          protected void doClose() {
            // A command may open and close its terminal several times.
          }
        };
    terminal.setSize(Size.of(columns, rows));
  }

  /** Starts a command on another thread. */
  public FakeTerminal start(String... args) {
    Host host = Host.onTerminal(this, terminal.input(), screen, screen, directory);
    command = new FutureTask<>(() -> Plover.run(host, args));
    Thread thread = new Thread(command, "plover");
    thread.setDaemon(true);
    thread.start();
    return this;
  }

  public FakeTerminal type(String keys) {
    try {
      terminal.processInputBytes(keys.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Waits for text to appear after whatever was last waited for. */
  public FakeTerminal expect(String text) {
    Eventually.holds(() -> assertThat(output().substring(seen)).contains(text));
    seen = output().indexOf(text, seen) + text.length();
    return this;
  }

  /** Waits until keys are read one by one. */
  public FakeTerminal expectRawMode() {
    Eventually.holds(() -> assertThat(isRaw()).as("raw mode").isTrue());
    return this;
  }

  public boolean isRaw() {
    return !terminal.getAttributes().getLocalFlag(LocalFlag.ICANON);
  }

  /** Waits for the command to end, and returns its exit status. */
  public int status() throws Exception {
    return command.get(PATIENCE_SECONDS, SECONDS);
  }

  /** Returns all that was written so far, escape sequences included. */
  public String output() {
    return screen.toString(UTF_8);
  }

  @Override
  public Terminal open() {
    return terminal;
  }

  @Override
  public Terminal openWithSignals() {
    return terminal;
  }

  @Override
  public Optional<Path> historyFile() {
    return Optional.of(directory.resolve("history"));
  }

  @Override
  public void close() throws IOException {
    terminal.reader().close();
  }
}
