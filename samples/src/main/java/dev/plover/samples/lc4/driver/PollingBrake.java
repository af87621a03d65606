package dev.plover.samples.lc4.driver;

import java.util.concurrent.locks.LockSupport;

/**
 * Keeps a waiting program from using a whole processor. A loop that does little but poll may still
 * count as it goes, which hides from the machine that it is waiting.
 */
public final class PollingBrake {
  /** What such a loop may run between naps: about PennSim's speed. */
  private static final long POLLING_BUDGET = 20_000;

  private static final long INSTRUCTIONS_PER_POLL = 100;
  private static final long NAP_NANOS = 4_000_000;

  private final KeySource keys;
  private long pollsSeen;
  private boolean polling;

  public PollingBrake(KeySource keys) {
    this.keys = keys;
  }

  /** Returns how much of a budget the next slice of the run should have. */
  public long limit(long budget) {
    return polling ? Math.min(budget, POLLING_BUDGET) : budget;
  }

  /** Takes note of the slice that has just run. */
  public void ran(long instructions) {
    long polls = keys.fruitlessPolls() - pollsSeen;
    pollsSeen += polls;
    polling = polls * INSTRUCTIONS_PER_POLL > instructions;
  }

  /** Naps if the program is known to be waiting, or did little but poll in the last slice. */
  public void rest(boolean knownToWait) {
    if (knownToWait || polling) {
      LockSupport.parkNanos(NAP_NANOS);
    }
  }
}
