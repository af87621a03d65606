package dev.plover.api.maze;

/** What a walk has achieved and cost, counted the same way for every strategy. Immutable. */
public interface WalkReport {
  /** Returns whether {@link Question#FOUND_TAPESTRY} was answered with yes. */
  boolean found();

  /** Returns the number of questions answered. */
  long questions();

  /** Returns the number of steps from one square to the next, the way back included. */
  long steps();

  /** Returns the number of quarter turns; a half turn counts as two. */
  long turns();

  /**
   * Returns whether the strategy has ended the walk. It has not if a budget ran out first.
   *
   * @since 0.2.0
   */
  default boolean finished() {
    return true;
  }

  /**
   * Returns the steps taken until the tapestry was found, or all of them if it has not been.
   *
   * @since 0.2.0
   */
  default long stepsOut() {
    return steps();
  }

  /**
   * Returns the steps taken since the tapestry was found.
   *
   * @since 0.2.0
   */
  default long stepsBack() {
    return steps() - stepsOut();
  }

  /**
   * Returns the steps in order, of which the first {@link #stepsOut} are the way out. Its cells are
   * the maze's if the guide has a {@link Briefing}; otherwise it starts at 0,0, and north is the
   * way the walker first faced. Only the first 250,000,000 steps are kept.
   *
   * @since 0.2.0
   */
  default Route trail() {
    throw new UnsupportedOperationException("trail");
  }
}
