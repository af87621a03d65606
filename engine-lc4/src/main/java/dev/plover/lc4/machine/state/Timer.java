package dev.plover.lc4.machine.state;

import org.jspecify.annotations.Nullable;

/** Tells when an interval has passed, by the host's clock or else by the instruction count. */
public final class Timer {
  /** Five million instructions a second: PennSim's pace, which course games are tuned to. */
  private static final int INSTRUCTIONS_PER_MILLI = 5_000;

  private @Nullable Clock clock;
  private boolean started;
  private long intervalStart;

  public @Nullable Clock clock() {
    return clock;
  }

  /** Sets the host's clock, or with null the one derived from the instruction count. */
  public void setClock(@Nullable Clock clock) {
    this.clock = clock;
  }

  /** Returns whether the program has used the timer yet. */
  public boolean isStarted() {
    return started;
  }

  public long intervalStart() {
    return intervalStart;
  }

  public void startAt(long millis) {
    started = true;
    intervalStart = millis;
  }

  void restart(long instructions) {
    startAt(now(instructions));
  }

  /** Returns whether the interval is over, without asking the host's clock or changing anything. */
  boolean isKnownDue(int interval, long instructions) {
    return clock == null && now(instructions) - intervalStart >= interval;
  }

  /** Returns true once for each interval that has passed; missed ones do not add up. */
  boolean takeTick(int interval, long instructions) {
    long now = now(instructions);
    // A host's clock has any origin, and a snapshot may have been taken under another clock.
    if (now < intervalStart || (clock != null && !started)) {
      startAt(now);
    }
    if (now - intervalStart < interval) {
      return false;
    }
    startAt(now);
    return true;
  }

  private long now(long instructions) {
    return clock == null ? instructions / INSTRUCTIONS_PER_MILLI : clock.millis(instructions);
  }
}
