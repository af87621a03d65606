package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A window with the picture above the console. Any thread may use it. */
final class WindowDisplay implements Display {
  private final KeyQueue keys;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final ConsoleText console = new ConsoleText();
  private final MachineWindow window;
  private @Nullable Frame frame;
  private boolean consoleUpdateIsQueued;

  /** Opens the window; see {@link WindowSystem#open}. */
  WindowDisplay(String title, KeyQueue keys) {
    this.keys = keys;
    CompletableFuture<Boolean> whenClosed = closed;
    Runnable onClose =
        () -> {
          whenClosed.complete(true);
          keys.end();
        };
    this.window = WindowSystem.open(() -> new MachineWindow(title, keys, onClose));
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
