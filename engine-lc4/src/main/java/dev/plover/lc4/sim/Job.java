package dev.plover.lc4.sim;

import dev.plover.api.lc4.Lc4Simulator.Status;

/** A command that may take any time, and so is carried out a budget at a time. */
@FunctionalInterface
interface Job {
  /**
   * What a job did with one budget.
   *
   * @param status {@link Status#IDLE} once the job is done
   */
  record Progress(Status status, long spent) {}

  Progress run(long budget);
}
