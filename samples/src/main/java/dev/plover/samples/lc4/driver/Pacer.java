package dev.plover.samples.lc4.driver;

import java.util.concurrent.locks.LockSupport;

/** Cuts a run into slices of about one frame, and slows it to a given speed. */
public final class Pacer {
  private static final int SLICES_PER_SECOND = 100;
  private static final long FLAT_OUT_BUDGET = 1 << 22;

  /** Time spent waiting for a key is forgiven, or the program would race to make it up. */
  private static final long MAX_ARREARS_NANOS = 50_000_000;

  private final double mips;
  private long due = System.nanoTime();

  /** Takes the speed in millions of instructions a second, or 0 for no limit. */
  public Pacer(double mips) {
    this.mips = mips;
  }

  /** Returns how many instructions to run before looking at the screen and keyboard again. */
  public long budget() {
    long slice = (long) (mips * 1e6 / SLICES_PER_SECOND);
    return mips == 0 ? FLAT_OUT_BUDGET : Math.max(1, Math.min(slice, FLAT_OUT_BUDGET));
  }

  /** Sleeps until the time that these instructions should have taken is up. */
  public void ran(long instructions) {
    if (mips == 0) {
      return;
    }
    long now = System.nanoTime();
    if (now - due > MAX_ARREARS_NANOS) {
      due = now - MAX_ARREARS_NANOS;
    }
    due += (long) (instructions * 1e3 / mips);
    for (; due - now > 0 && !Thread.currentThread().isInterrupted(); now = System.nanoTime()) {
      LockSupport.parkNanos(due - now);
    }
  }
}
