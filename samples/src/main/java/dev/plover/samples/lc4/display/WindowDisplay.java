package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import dev.plover.samples.cli.UsageException;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A window with the picture above the console. Any thread may use it. */
public final class WindowDisplay implements Display {
  private final KeyQueue keys;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final ConsoleText console = new ConsoleText();
  private final MachineWindow window;
  private @Nullable Frame frame;
  private boolean consoleUpdateIsQueued;

  private WindowDisplay(String title, KeyQueue keys) {
    this.keys = keys;
    CompletableFuture<Boolean> whenClosed = closed;
    Runnable onClose =
        () -> {
          whenClosed.complete(true);
          keys.end();
        };
    this.window =
        CompletableFuture.supplyAsync(
                () -> new MachineWindow(title, keys, onClose), EventQueue::invokeLater)
            .join();
  }

  /** Returns whether there seems to be a screen. Asks without the cost of starting AWT. */
  public static boolean isAvailable() {
    if (Boolean.getBoolean("java.awt.headless")) {
      return false;
    }
    String system = System.getProperty("os.name", "");
    if (system.startsWith("Windows") || system.startsWith("Mac")) {
      return System.getenv("SSH_CONNECTION") == null;
    }
    String display = System.getenv("DISPLAY");
    return display != null && !display.isBlank();
  }

  /**
   * Opens a window.
   *
   * @throws UsageException if there turns out to be no screen, or this Java cannot use it
   */
  static WindowDisplay open(String title, KeyQueue keys) {
    try {
      return new WindowDisplay(title, keys);
    } catch (CompletionException | AWTError | LinkageError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      String reason = String.valueOf(cause.getMessage()).strip().replace('\n', ' ');
      throw new UsageException("cannot open a window: " + reason);
    }
  }

  @Override
  public synchronized void show(Frame next) {
    if (!next.equals(frame)) {
      frame = next;
      window.setFrame(next);
    }
  }

  @Override
  public synchronized void print(String text) {
    console.append(text);
    // One update at a time, so that a program that prints without end cannot flood the queue.
    if (!consoleUpdateIsQueued) {
      consoleUpdateIsQueued = true;
      EventQueue.invokeLater(() -> window.setConsole(takeConsole()));
    }
  }

  private synchronized String takeConsole() {
    consoleUpdateIsQueued = false;
    return console.toString();
  }

  @Override
  public KeyQueue keys() {
    return keys;
  }

  @Override
  public boolean isOpen() {
    return !closed.isDone();
  }

  @Override
  public void awaitDismissal() {
    EventQueue.invokeLater(window::markFinished);
    closed.join();
  }

  @Override
  public void close() {
    EventQueue.invokeLater(window::dispose);
  }
}
