package dev.plover.samples.cli;

import dev.plover.api.InvalidInputException;
import java.io.IOException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Opens and measures the process's terminal. */
public final class SystemTerminal {
  private SystemTerminal() {}

  /** Returns the terminal's size, or the usual one if it will not say. */
  public static Size size() {
    try (Terminal terminal = open()) {
      return sizeOf(terminal);
    } catch (IOException unmeasurable) {
      return usualSize();
    }
  }

  /** Opens the terminal for editing lines, so that it hears of Ctrl-C and of a change in size. */
  public static Terminal openWithSignals() throws IOException {
    return builder().nativeSignals(true).build();
  }

  /** Returns the exception that ends a command whose terminal has failed. */
  public static InvalidInputException unusable(IOException cause) {
    return FileErrors.cannot("use", "the terminal", cause);
  }

  public static Terminal open() throws IOException {
    return builder().nativeSignals(false).build();
  }

  private static TerminalBuilder builder() {
    return TerminalBuilder.builder().system(true).dumb(true).graphemeCluster(false);
  }

  public static Size sizeOf(Terminal terminal) {
    Size size = terminal.getSize();
    return size.getColumns() > 0 && size.getRows() > 0 ? size : usualSize();
  }

  private static Size usualSize() {
    return Size.of(80, 24);
  }
}
