package dev.plover.samples.lc4.driver;

import java.util.concurrent.locks.LockSupport;

/**
 * Keeps a waiting program from using a whole processor. The machine knows that a program waits only
 * if its state repeats, so a polling loop that also counts is recognized here, by its polls.
 */
final class PollingThrottle {
  /** What such a loop may run between sleeps: about PennSim's speed. */
  private static final long POLLING_BUDGET = 20_000;

  private static final long INSTRUCTIONS_PER_POLL = 100;
  private static final long SLEEP_NANOS = 4_000_000;

  private final KeySource keys;
  private long pollsSeen;
  private boolean polling;

  PollingThrottle(KeySource keys) {
    this.keys = keys;
  }

  /** Returns how much of a budget the next slice of the run should have. */
  long limit(long budget) {
    return polling ? Math.min(budget, POLLING_BUDGET) : budget;
  }

  /** Takes note of the slice that has just run. */
  void recordSlice(long instructions) {
    long polls = keys.emptyPolls() - pollsSeen;
    pollsSeen += polls;
    polling = polls * INSTRUCTIONS_PER_POLL > instructions;
  }

  /** Sleeps if the program is known to be waiting, or did little but poll in the last slice. */
  void sleepIfIdle(boolean knownToWait) {
    if (knownToWait || polling) {
      LockSupport.parkNanos(SLEEP_NANOS);
    }
  }
}
