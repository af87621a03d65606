package dev.plover.samples.display;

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

  static Terminal open() throws IOException {
    return TerminalBuilder.builder()
        .system(true)
        .dumb(true)
        .nativeSignals(false)
        .graphemeCluster(false)
        .build();
  }

  static Size sizeOf(Terminal terminal) {
    Size size = terminal.getSize();
    return size.getColumns() > 0 && size.getRows() > 0 ? size : usualSize();
  }

  private static Size usualSize() {
    return Size.of(80, 24);
  }
}
