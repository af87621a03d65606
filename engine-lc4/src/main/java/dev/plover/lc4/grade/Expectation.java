package dev.plover.lc4.grade;

/** One thing that is required of a run. Immutable. */
@FunctionalInterface
interface Expectation {
  /** Throws {@link RunFailedException} unless this holds of a run that ended as it should. */
  void check(Observation seen);

  /**
   * Throws {@link RunFailedException} if a run that was cut short had already departed from this.
   */
  default void checkUnfinished(Observation seen) {}

  /** Returns roughly how many bytes of the heap this keeps, if that can be many. */
  default long bytes() {
    return 0;
  }
}
