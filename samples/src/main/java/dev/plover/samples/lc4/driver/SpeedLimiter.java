package dev.plover.samples.lc4.driver;

import java.util.concurrent.locks.LockSupport;

/** Cuts a run into slices of about one frame, and slows it to a given speed. */
final class SpeedLimiter {
  private static final int SLICES_PER_SECOND = 100;
  private static final long MAX_BUDGET = 1 << 22;

  /** How far a run may fall behind. Without a bound it would race after each wait for a key. */
  private static final long MAX_LAG_NANOS = 50_000_000;

  private final double mips;
  private long due = System.nanoTime();

  /** Takes the speed in millions of instructions a second, or 0 for no limit. */
  SpeedLimiter(double mips) {
    this.mips = mips;
  }

  /** Returns how many instructions to run before looking at the screen and keyboard again. */
  long budget() {
    long slice = (long) (mips * 1e6 / SLICES_PER_SECOND);
    return mips == 0 ? MAX_BUDGET : Math.max(1, Math.min(slice, MAX_BUDGET));
  }

  /** Sleeps until the time that these instructions should have taken is up. */
  void sleepOff(long instructions) {
    if (mips == 0) {
      return;
    }
    long now = System.nanoTime();
    if (now - due > MAX_LAG_NANOS) {
      due = now - MAX_LAG_NANOS;
    }
    due += (long) (instructions * 1e3 / mips);
    for (; due - now > 0 && !Thread.currentThread().isInterrupted(); now = System.nanoTime()) {
      LockSupport.parkNanos(due - now);
    }
  }
}
