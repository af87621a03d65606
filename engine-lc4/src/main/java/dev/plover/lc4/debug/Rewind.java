package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Pause;
import dev.plover.lc4.machine.Machine;

/** A move to a known count in the past, by replay from the checkpoint before it. */
final class Rewind implements Motion {
  private final History history;
  private final Machine scout;
  private final long target;
  private final Paused outcome;

  /** Prepares a move that ends as {@code outcome} says, apart from its count of instructions. */
  Rewind(History history, long target, Paused outcome) {
    this.history = history;
    this.scout = history.scout();
    this.target = target;
    this.outcome = outcome;
    scout.restore(history.checkpointAtOrBefore(target));
  }

  @Override
  public Pause run(long budget) {
    long spent = 0;
    while (scout.instructions() < target) {
      if (spent == budget) {
        return Paused.of(Pause.Reason.BUDGET_SPENT, spent);
      }
      long left = Math.min(budget - spent, target - scout.instructions());
      spent += history.replay(scout, left).instructions();
    }
    history.moveTo(scout.checkpoint());
    return new Paused(outcome.reason(), spent, outcome.fault(), outcome.access());
  }
}
