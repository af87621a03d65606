package dev.plover.samples.lc4.prompt;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.PacedLoop.State;

/** Carries out a simulator's queued commands, and polls the prompt while they run. */
public final class CommandTask implements PacedLoop.Task {
  /** See {@link Prompt#poll}. */
  public interface Poller {
    void poll(Lc4Simulator simulator, boolean keysWanted);
  }

  /** Polling the terminal can take a millisecond, which a busy program should seldom lose. */
  private static final long POLL_NANOS = 100_000_000;

  private final Lc4Simulator simulator;
  private final Poller prompt;
  private final KeySource keys;
  private final long emptyPollsAtStart;
  private long polledAt = System.nanoTime();
  private Status status = Status.IDLE;

  public CommandTask(Lc4Simulator simulator, Poller prompt, KeySource keys) {
    this.simulator = simulator;
    this.prompt = prompt;
    this.keys = keys;
    this.emptyPollsAtStart = keys.emptyPolls();
  }

  /** Returns whether the simulator has met {@code quit}. */
  public boolean hasQuit() {
    return status == Status.ENDED;
  }

  @Override
  public State runSlice(long budget) {
    if (status != Status.IDLE) {
      pollPrompt();
    }
    status = simulator.run(budget);
    return switch (status) {
      case RUNNING -> State.RUNNING;
      case WAITING -> State.WAITING;
      case IDLE, ENDED -> State.DONE;
    };
  }

  private void pollPrompt() {
    long now = System.nanoTime();
    boolean keysWanted = keys.emptyPolls() > emptyPollsAtStart;
    if (now - polledAt >= (keysWanted ? PacedLoop.FRAME_NANOS : POLL_NANOS)) {
      polledAt = now;
      prompt.poll(simulator, keysWanted);
    }
  }
}
