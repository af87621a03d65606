package dev.plover.samples.lc4.display;

import dev.plover.samples.cli.UsageException;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Finds out whether windows can be opened, and opens them. */
public final class WindowSystem {
  private WindowSystem() {}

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
   * Makes a window on Swing's event thread, and waits for it.
   *
   * @throws UsageException if there turns out to be no screen, or this Java cannot use it
   */
  public static <T> T open(Supplier<T> window) {
    try {
      return CompletableFuture.supplyAsync(window, EventQueue::invokeLater).join();
    } catch (CompletionException | AWTError | LinkageError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      String reason = String.valueOf(cause.getMessage()).strip().replace('\n', ' ');
      throw new UsageException("cannot open a window: " + reason);
    }
  }
}
