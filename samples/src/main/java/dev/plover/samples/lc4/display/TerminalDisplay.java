package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import dev.plover.samples.cli.Host;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The process's terminal. It is an ordinary scrolling console until the program draws; from then on
 * picture and console share the alternate screen. Closing it, or the end of the process, restores
 * the terminal and leaves the last picture in view.
 */
public final class TerminalDisplay implements Display {
  private static final String TAKE_SCREEN = "\033[?1049h\033[?25l";
  private static final String RESTORE_SCREEN = "\033[0m\033[?25h\033[?1049l";
  private static final String CLEAR_SCREEN = "\033[2J";
  private static final String CLEAR_ROW = "\033[K";

  private final PrintWriter out;
  private final Function<KeyQueue, RawTerminal> opener;
  private final KeyQueue keys = new KeyQueue();
  private final HalfBlockRenderer blocks = HalfBlockRenderer.forThisTerminal();
  private final ConsoleText console = new ConsoleText();

  /** Text printed on the alternate screen, which vanishes with it and so is printed again. */
  private final ConsoleText printedOverPicture = new ConsoleText();

  /** Opened only when needed, because opening it takes longer than a short program runs. */
  private volatile @Nullable RawTerminal terminal;

  private @Nullable Thread shutdownHook;
  private @Nullable Frame frame;
  private TerminalLayout layout = new TerminalLayout(0, 0);
  private List<String> shown = List.of();
  private boolean consoleChanged;
  private boolean hasScreen;
  private boolean closed;

  TerminalDisplay(PrintWriter out, Function<KeyQueue, RawTerminal> opener) {
    this.out = out;
    this.opener = opener;
  }

  /** Takes over the terminal of a host that has one. */
  public static TerminalDisplay open(Host host) {
    return new TerminalDisplay(host.out(), keys -> RawTerminal.open(host.terminal(), keys));
  }

  @Override
  public synchronized void show(Frame next) {
    boolean changed = !next.equals(frame);
    frame = next;
    if (closed || !(hasScreen || (changed && !HalfBlockRenderer.isBlank(next)))) {
      return;
    }
    TerminalLayout size = terminal().layout();
    if (!size.equals(layout)) {
      out.print((hasScreen ? "" : TAKE_SCREEN) + CLEAR_SCREEN);
      hasScreen = true;
      layout = size;
      shown = List.of();
    }
    if (changed || consoleChanged || shown.isEmpty()) {
      redraw(layout.compose(blocks, next, console));
    }
  }

  private void redraw(List<String> screen) {
    StringBuilder update = new StringBuilder();
    for (int row = 0; row < screen.size(); row++) {
      String text = screen.get(row);
      if (shown.isEmpty() || !text.equals(shown.get(row))) {
        // After a row that fills the width, clearing would erase its last cell.
        boolean full = layout.pictureWidth() == layout.columns() && text.startsWith("\033");
        update
            .append("\033[")
            .append(row + 1)
            .append('H')
            .append(text)
            .append(full ? "" : CLEAR_ROW);
      }
    }
    shown = screen;
    consoleChanged = false;
    out.append(update).flush();
  }

  /** Once there is a picture, the text appears with the next call of {@link #show}. */
  @Override
  public synchronized void print(String text) {
    console.append(text);
    consoleChanged = true;
    if (hasScreen) {
      printedOverPicture.append(text);
    } else {
      // A terminal's backspace only moves the cursor, where PennSim's console erases.
      out.append(text.replace("\b", "\b \b")).flush();
    }
  }

  /** Puts the terminal in raw mode, if it is not yet. */
  @Override
  public synchronized KeyQueue keys() {
    if (!closed) {
      terminal();
    }
    return keys;
  }

  private RawTerminal terminal() {
    RawTerminal raw = terminal;
    if (raw == null) {
      shutdownHook = new Thread(this::release, "plover-terminal");
      Runtime.getRuntime().addShutdownHook(shutdownHook);
      raw = opener.apply(keys);
      terminal = raw;
    }
    return raw;
  }

  @Override
  public boolean isOpen() {
    return !wasInterrupted();
  }

  @Override
  public boolean wasInterrupted() {
    RawTerminal raw = terminal;
    return raw != null && raw.wasInterrupted();
  }

  @Override
  public void close() {
    release();
    try {
      if (shutdownHook != null) {
        Runtime.getRuntime().removeShutdownHook(shutdownHook);
      }
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and will find nothing left to do.
    }
  }

  @Override
  public synchronized void release() {
    if (closed) {
      return;
    }
    closed = true;
    try (RawTerminal raw = terminal) {
      if (raw != null && hasScreen && frame != null) {
        out.print(RESTORE_SCREEN + "\n");
        out.print(String.join("\n", blocks.draw(frame, layout.pictureWidth())) + "\n");
        out.print(printedOverPicture);
      }
      out.append((hasScreen ? printedOverPicture : console).endsMidLine() ? "\n" : "").flush();
    }
  }
}
