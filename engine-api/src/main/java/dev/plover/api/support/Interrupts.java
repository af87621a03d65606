package dev.plover.api.support;

import java.util.concurrent.CancellationException;

/** The one way in which every engine's long work ends when its thread is interrupted. */
public final class Interrupts {
  private Interrupts() {}

  /**
   * Does nothing unless the current thread is interrupted. It costs about one volatile read.
   *
   * @throws CancellationException if it is; the interrupt flag stays set
   */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }
}
