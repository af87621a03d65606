package dev.plover.api.maze;

/** What a walk has achieved and cost, counted the same way forevery strategy. Immutable. */
public interface WalkReport {
  /** Returns whether {@link Question#FOUND_TAPESTRY} was answered with yes. */
  boolean found();

  /** Returns the number of questions answered. */
  long questions();

  /** Returns the number of steps from one square to the next, the way back included. */
  long steps();

  /** Returns the number of quarter turns; a half turn counts as two. */
  long turns();
}
