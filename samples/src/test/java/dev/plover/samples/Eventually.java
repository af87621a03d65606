package dev.plover.samples;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits for another thread to bring something about. */
public final class Eventually {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final Duration RETRY = Duration.ofMillis(20);

  private Eventually() {}

  /** Repeats an assertion until it passes, and throws its last failure if it never does. */
  public static void holds(Runnable assertion) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        assertion.run();
        return;
      } catch (AssertionError notYet) {
        if (System.nanoTime() - deadline > 0) {
          throw notYet;
        }
        LockSupport.parkNanos(RETRY.toNanos());
      }
    }
  }
}
