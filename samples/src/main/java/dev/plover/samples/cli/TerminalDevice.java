package dev.plover.samples.cli;

import dev.plover.api.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;

/** The terminal that a {@link Host} is attached to. Opening it is slow, so few commands do. */
public interface TerminalDevice {
  /** Opens it for reading keys or measuring it, and leaves the process's signals alone. */
  Terminal open() throws IOException;

  /** Opens it for editing lines, so that it hears of Ctrl-C and of a change in size. */
  Terminal openWithSignals() throws IOException;

  /** Returns the file in which a prompt keeps its history, if there is a place for one. */
  Optional<Path> historyFile();

  /** Returns its size, or 80 by 24 if it will not say. */
  default Size size() {
    try (Terminal terminal = open()) {
      return sizeOf(terminal);
    } catch (IOException unmeasurable) {
      return defaultSize();
    }
  }

  /** Returns the size of an open terminal, or 80 by 24 if it will not say. */
  static Size sizeOf(Terminal terminal) {
    Size size = terminal.getSize();
    return size.getColumns() > 0 && size.getRows() > 0 ? size : defaultSize();
  }

  /** Returns the exception that ends a command whose terminal has failed. */
  static InvalidInputException unusable(IOException cause) {
    return FileErrors.cannot("use", "the terminal", cause);
  }

  private static Size defaultSize() {
    return Size.of(80, 24);
  }
}
