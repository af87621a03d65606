package dev.plover.lc4.machine.jit;

/**
 * Keeps the JIT from losing much to the interpreter, whatever the program does. Translation may
 * cost a fixed share of the time so far, as in the ski-rental problem. Where passing in and out of
 * units costs more than they save, the interpreter takes over, with exponential backoff.
 *
 * <p>Times are estimates, in interpreted instructions. Forks on other threads update them without a
 * lock, since a lost update only shifts a decision.
 */
final class Throttle {
  /** The time to pass through the dispatcher, into a unit or into the interpreter. */
  static final int TRANSITION = 8;

  /** The time to leave a unit by an exception. */
  static final int BAILOUT = 40;

  /** How many translated instructions run in the time of an interpreted one, at the least. */
  private static final int SPEEDUP = 4;

  /** Translation may take one part in so many of the time that interpreting would have. */
  private static final int TRANSLATION_SHARE = 6;

  /** So many instructions are translated on credit, since the hottest few repay it at once. */
  private static final int CREDIT = 700;

  /** Defining a class costs as much as translating so many instructions. */
  private static final int CLASS_OVERHEAD = 60;

  /** About how long HotSpot's first compiler takes for each instruction of a unit. */
  private static final int COMPILE_TIME = 4_000;

  /** The time over which gains and losses are weighed. */
  private static final int WINDOW = 200_000;

  private static final int LONGEST_PAUSE = 128 * WINDOW;

  private final int translationCost;
  private long now;
  private long instructions;
  private long spentTranslating;
  private long compilerFreeAt;
  private long windowStart;
  private long instructionsAtWindowStart;
  private int nextPause;
  private int pauseLeft;
  private int sampleWeight = 1;

  Throttle(JitPolicy policy) {
    translationCost = policy.translationCost();
    spentTranslating = -(long) translationCost * CREDIT;
  }

  long now() {
    return now;
  }

  /** Accounts for instructions run each way, and for the time lost in passing between the two. */
  void record(long interpreted, long translated, long overhead) {
    now += interpreted + translated / SPEEDUP + overhead;
    instructions += interpreted + translated;
    long elapsed = now - windowStart;
    if (elapsed >= WINDOW && translationCost > 0) {
      boolean lost = elapsed - elapsed / 16 > instructions - instructionsAtWindowStart;
      pauseLeft = lost ? nextPause : 0;
      sampleWeight = 1 + pauseLeft / WINDOW;
      nextPause = lost ? Math.min(3 * nextPause + WINDOW, LONGEST_PAUSE) : nextPause / 2;
      startWindow();
    }
  }

  /** Returns how many instructions the interpreter is to run by itself, before units run again. */
  int pauseLeft() {
    return pauseLeft;
  }

  /**
   * Returns how many samples each one stands for, since a pause takes none. Code would otherwise
   * never get hot in a program that loses only because too little of it is translated yet.
   */
  int sampleWeight() {
    return sampleWeight;
  }

  void recordPause(long interpreted) {
    pauseLeft = (int) Math.max(0, pauseLeft - interpreted);
    now += interpreted;
    instructions += interpreted;
    startWindow();
  }

  boolean canAffordTranslation() {
    long saved = Math.max(0, instructions - now);
    return spentTranslating <= instructions / TRANSLATION_SHARE + saved / 2;
  }

  /** Charges for a unit before it is translated, when its size is still unknown. */
  void recordClass() {
    spentTranslating += (long) translationCost * CLASS_OVERHEAD;
  }

  /** Charges for a unit's instructions, and returns when HotSpot will have compiled them. */
  long recordTranslation(int size) {
    spentTranslating += (long) translationCost * size;
    if (translationCost == 0) {
      return now;
    }
    // The new unit may turn a loss into a gain, so the next trial comes sooner.
    nextPause /= 4;
    compilerFreeAt = Math.max(compilerFreeAt, now) + (long) COMPILE_TIME * (CLASS_OVERHEAD + size);
    return compilerFreeAt;
  }

  private void startWindow() {
    windowStart = now;
    instructionsAtWindowStart = instructions;
  }
}
