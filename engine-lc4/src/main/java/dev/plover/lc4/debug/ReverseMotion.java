package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.machine.Machine;
import org.jspecify.annotations.Nullable;

/**
 * A run backwards to the last moment of some kind. It replays the intervals between checkpoints,
 * newest first, until one holds such a moment, and then rewinds to the last in it. The time taken
 * is proportional to the distance, plus one interval.
 */
abstract class ReverseMotion implements Motion {
  final History history;
  final Machine replica;
  private long intervalStart;
  private long intervalEnd;
  private @Nullable RewindMotion rewind;

  ReverseMotion(History history) {
    this.history = history;
    this.replica = history.replica();
    intervalStart = replica.instructions();
    intervalEnd = intervalStart;
  }

  /** Replays all or part of a positive budget on the replica, and returns how much. */
  abstract long search(long budget);

  /** Is called at the end of each interval, and returns the move to the last moment found in it. */
  abstract @Nullable RewindMotion lastFound();

  @Override
  public final Pause run(long budget) {
    long spent = 0;
    while (rewind == null) {
      Interrupts.check();
      if (replica.instructions() == intervalEnd) {
        rewind = endInterval();
      } else if (spent == budget) {
        return PauseResult.of(Reason.BUDGET_SPENT).after(spent);
      } else {
        long left = Math.min(budget - spent, intervalEnd - replica.instructions());
        spent += search(Math.min(left, History.REPLAY_SLICE));
      }
    }
    PauseResult pause = rewind.run(budget - spent);
    return pause.after(spent + pause.instructions());
  }

  private @Nullable RewindMotion endInterval() {
    RewindMotion found = lastFound();
    if (found != null) {
      return found;
    } else if (intervalStart == history.oldest()) {
      return new RewindMotion(history, intervalStart, PauseResult.of(Reason.START_OF_RECORD));
    }
    intervalEnd = intervalStart;
    replica.restore(history.checkpointAtOrBefore(intervalEnd - 1));
    intervalStart = replica.instructions();
    return null;
  }
}
