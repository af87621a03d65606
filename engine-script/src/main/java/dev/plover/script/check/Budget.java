package dev.plover.script.check;

import dev.plover.api.support.Interrupts;

/**
 * What a search may spend. A count of states alone would bound neither memory nor time, since a
 * script decides how wide a state is and how much work a step takes.
 */
final class Budget {
  private static final int MIN_SCALE = 1_000_000;
  private static final int WORK_PER_STATE = 40;

  private final int states;
  private final long scale;
  private long work;

  Budget(int states) {
    this.states = states;
    scale = Math.max(states, MIN_SCALE);
    work = WORK_PER_STATE * scale;
  }

  int states() {
    return states;
  }

  /** Returns how many 64-bit words of variables a search may store. */
  long words() {
    return scale * 3 / 2;
  }

  /** Returns how many steps between states a search may remember. */
  long edges() {
    return scale * 3;
  }

  void spend(long amount) {
    work -= amount;
  }

  void exhaust() {
    work = -1;
  }

  /**
   * Returns whether nothing is left. Searches ask often, so this is where an interrupt ends them.
   */
  boolean isSpent() {
    Interrupts.check();
    return work < 0;
  }
}
