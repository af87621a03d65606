package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Pause;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.machine.Machine;

/** A move to a known count in the past, by replay from the checkpoint before it. */
final class RewindMotion implements Motion {
  private final History history;
  private final Machine replica;
  private final long target;
  private final PauseResult outcome;

  /** Prepares a move that ends as {@code outcome} says, apart from its count of instructions. */
  RewindMotion(History history, long target, PauseResult outcome) {
    this.history = history;
    this.replica = history.replica();
    this.target = target;
    this.outcome = outcome;
    replica.restore(history.checkpointAtOrBefore(target));
  }

  @Override
  public PauseResult run(long budget) {
    long spent = 0;
    while (replica.instructions() < target) {
      if (spent == budget) {
        return PauseResult.of(Pause.Reason.BUDGET_SPENT).after(spent);
      }
      Interrupts.check();
      long left = Math.min(budget - spent, target - replica.instructions());
      spent += history.replay(replica, Math.min(left, History.REPLAY_SLICE)).instructions();
    }
    history.moveTo(replica.checkpoint());
    return outcome.after(spent);
  }
}
