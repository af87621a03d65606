package dev.plover.samples.cli;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A status line on standard error for work that turns out to be long. It appears after half a
 * second, only on a terminal, and is erased on {@link #close}.
 */
public final class Progress implements AutoCloseable {
  private static final int BAR_WIDTH = 24;

  private final Host host;
  private final long startNanos = System.nanoTime();
  private final @Nullable Thread painter;
  private volatile String activity;
  private volatile double fraction = Double.NaN;

  /** Starts timing an activity, such as "Generating". */
  public Progress(Host host, String activity) {
    this.host = host;
    this.activity = activity;
    painter = host.isTerminal() ? new Thread(this::paintUntilInterrupted, "progress") : null;
    if (painter != null) {
      painter.setDaemon(true);
      painter.start();
    }
  }

  /** Shows an activity for the length of one call, and returns its result. */
  public static <T> T during(Host host, String activity, Supplier<T> work) {
    Progress progress = new Progress(host, activity);
    try (progress) {
      return work.get();
    }
  }

  /** Moves on to another activity, whose length is unknown until {@link #update} is called. */
  public void begin(String next) {
    activity = next;
    fraction = Double.NaN;
  }

  /** Says how much of the present activity is done, from 0 to 1. */
  public void update(double done) {
    fraction = done;
  }

  private void paintUntilInterrupted() {
    boolean painted = false;
    try {
      for (Thread.sleep(500); ; Thread.sleep(100)) {
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
        show(activity + bar(fraction) + " " + seconds + "s");
        painted = true;
      }
    } catch (InterruptedException closed) {
      if (painted) {
        show("");
      }
    }
  }

  private static String bar(double done) {
    if (Double.isNaN(done)) {
      return "...";
    }
    int filled = (int) (Math.max(0, Math.min(1, done)) * BAR_WIDTH);
    return " [" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "]";
  }

  private void show(String line) {
    host.err().print("\r" + line + "\033[K");
    host.err().flush();
  }

  @Override
  public void close() {
    if (painter != null) {
      painter.interrupt();
      try {
        painter.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
