package dev.plover.lc4.debug;

/**
 * Decides when a motion observes every instruction, and when it runs translated code under a probe.
 * Most steps end within one burst of observing, and so translate nothing. After the probe has
 * refused an instruction there is another burst, so frequent refusals cost no more than observing
 * does.
 */
final class ObservationBursts {
  /** About as long to observe as it takes to switch to the probe and back a few times. */
  private static final int BURST = 2_000;

  private long left = BURST;

  boolean isObserving() {
    return left > 0;
  }

  /** Returns how much of a budget to observe before asking again. */
  long limit(long budget) {
    return left > 0 ? Math.min(left, budget) : budget;
  }

  void observed(long instructions) {
    left -= instructions;
  }

  void begin() {
    left = BURST;
  }
}
