package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.machine.Machine;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A run backwards to the last breakpoint or watched access. Replays the intervals between
 * checkpoints, newest first, until one holds a hit, and then rewinds to the last hit in it.
 */
final class ReverseMotion implements Motion {
  private final History history;
  private final Machine replica;
  private final Predicate<Lc4Machine> atBreakpoint;
  private final Watchpoints.AccessMonitor watcher;
  private long intervalStart;
  private long intervalEnd;
  private @Nullable PauseResult hit;
  private long hitCount;
  private @Nullable RewindMotion rewind;

  ReverseMotion(
      History history,
      Set<Integer> breakpoints,
      Predicate<Lc4Machine> atBreakpoint,
      Watchpoints watchpoints) {
    this.history = history;
    this.replica = history.replica();
    this.atBreakpoint = atBreakpoint;
    this.watcher = watchpoints.new AccessMonitor(replica);
    breakpoints.forEach(replica::addBreakpoint);
    if (!watchpoints.isEmpty()) {
      replica.addObserver(watcher);
    }
    intervalStart = replica.instructions();
    intervalEnd = intervalStart;
  }

  @Override
  public Pause run(long budget) {
    long spent = 0;
    while (rewind == null) {
      if (replica.instructions() == intervalEnd) {
        endInterval();
      } else if (spent == budget) {
        return PauseResult.of(Reason.BUDGET_SPENT, spent);
      } else {
        spent += search(Math.min(budget - spent, intervalEnd - replica.instructions()));
      }
    }
    Pause pause = rewind.run(budget - spent);
    return new PauseResult(
        pause.reason(), spent + pause.instructions(), pause.fault(), pause.access());
  }

  private long search(long budget) {
    if (atBreakpoint.test(replica)) {
      hit = PauseResult.of(Reason.BREAKPOINT, 0);
      hitCount = replica.instructions();
    }
    watcher.refresh(replica.edits());
    long spent = history.replay(replica, budget).instructions();
    Pause.Access access = watcher.take();
    if (access != null) {
      hit = PauseResult.at(access, 0);
      hitCount = replica.instructions() - 1;
    }
    return spent;
  }

  private void endInterval() {
    if (hit != null) {
      rewind = new RewindMotion(history, hitCount, hit);
    } else if (intervalStart == history.oldest()) {
      rewind = new RewindMotion(history, intervalStart, PauseResult.of(Reason.START_OF_RECORD, 0));
    } else {
      intervalEnd = intervalStart;
      replica.restore(history.checkpointAtOrBefore(intervalEnd - 1));
      intervalStart = replica.instructions();
    }
  }
}
