package dev.plover.api.support;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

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

  /**
   * Does short work that has no side effects to its end, and keeps any interrupt for afterwards.
   */
  public static <T> T deferDuring(Supplier<T> work) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return work.get();
        } catch (CancellationException e) {
          interrupted |= Thread.interrupted();
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
