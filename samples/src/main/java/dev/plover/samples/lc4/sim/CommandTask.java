package dev.plover.samples.lc4.sim;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.PacedLoop.State;

/** Carries out a simulator's queued commands, and lets the prompt or a closed window stop them. */
final class CommandTask implements PacedLoop.Task {
  /** Polling the terminal can take a millisecond, which a busy program should seldom lose. */
  private static final long POLL_NANOS = 100_000_000;

  private final Lc4Simulator simulator;
  private final Prompt prompt;
  private final Display display;
  private final KeySource keys;
  private final long emptyPollsAtStart;
  private long polledAt = System.nanoTime();
  private boolean displayWasOpen;
  private Status status = Status.IDLE;

  CommandTask(Lc4Simulator simulator, Prompt prompt, Display display, KeySource keys) {
    this.simulator = simulator;
    this.prompt = prompt;
    this.display = display;
    this.keys = keys;
    this.emptyPollsAtStart = keys.emptyPolls();
    this.displayWasOpen = display.isOpen();
  }

  /** Runs in the given loop, and returns whether the simulator takes more commands. */
  boolean runIn(PacedLoop loop) {
    loop.run(this);
    return status != Status.ENDED;
  }

  @Override
  public State runSlice(long budget) {
    if (status != Status.IDLE) {
      pollForInterruption();
    }
    status = simulator.run(budget);
    return switch (status) {
      case RUNNING -> State.RUNNING;
      case WAITING -> State.WAITING;
      case IDLE, ENDED -> State.DONE;
    };
  }

  private void pollForInterruption() {
    if (displayWasOpen && !display.isOpen()) {
      displayWasOpen = false;
      simulator.interrupt();
    }
    long now = System.nanoTime();
    boolean keysWanted = keys.emptyPolls() > emptyPollsAtStart;
    if (now - polledAt >= (keysWanted ? PacedLoop.FRAME_NANOS : POLL_NANOS)) {
      polledAt = now;
      prompt.poll(simulator, keysWanted);
    }
  }
}
