package dev.plover.samples.cli;

import java.io.IOException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The columns and rows of a terminal. */
public record TerminalSize(int columns, int rows) {
  private static final TerminalSize USUAL = new TerminalSize(80, 24);

  /** Returns the present size of the process's terminal, or the usual one if it will not say. */
  public static TerminalSize measure() {
    try (Terminal terminal =
        TerminalBuilder.builder()
            .system(true)
            .dumb(true)
            .nativeSignals(false)
            .graphemeCluster(false)
            .build()) {
      Size size = terminal.getSize();
      boolean known = size.getColumns() > 0 && size.getRows() > 0;
      return known ? new TerminalSize(size.getColumns(), size.getRows()) : USUAL;
    } catch (IOException unknown) {
      return USUAL;
    }
  }
}
