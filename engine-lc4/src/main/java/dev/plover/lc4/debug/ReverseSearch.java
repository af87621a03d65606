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
 * A run backwards to the last breakpoint or watched access. Replays the stretches between
 * checkpoints, newest first, until one holds a hit, and then rewinds to the last hit in it.
 */
final class ReverseSearch implements Motion {
  private final History history;
  private final Machine scout;
  private final Predicate<Lc4Machine> atBreakpoint;
  private final Watchpoints.Watcher watcher;
  private long stretchStart;
  private long stretchEnd;
  private @Nullable Paused hit;
  private long hitCount;
  private @Nullable Rewind rewind;

  ReverseSearch(
      History history,
      Set<Integer> breakpoints,
      Predicate<Lc4Machine> atBreakpoint,
      Watchpoints watchpoints) {
    this.history = history;
    this.scout = history.scout();
    this.atBreakpoint = atBreakpoint;
    this.watcher = watchpoints.new Watcher(scout);
    breakpoints.forEach(scout::addBreakpoint);
    if (!watchpoints.isEmpty()) {
      scout.addObserver(watcher);
    }
    stretchStart = scout.instructions();
    stretchEnd = stretchStart;
  }

  @Override
  public Pause run(long budget) {
    long spent = 0;
    while (rewind == null) {
      if (scout.instructions() == stretchEnd) {
        endStretch();
      } else if (spent == budget) {
        return Paused.of(Reason.BUDGET_SPENT, spent);
      } else {
        spent += search(Math.min(budget - spent, stretchEnd - scout.instructions()));
      }
    }
    Pause pause = rewind.run(budget - spent);
    return new Paused(pause.reason(), spent + pause.instructions(), pause.fault(), pause.access());
  }

  private long search(long budget) {
    if (atBreakpoint.test(scout)) {
      hit = Paused.of(Reason.BREAKPOINT, 0);
      hitCount = scout.instructions();
    }
    watcher.refresh(scout.edits());
    long spent = history.replay(scout, budget).instructions();
    Pause.Access access = watcher.take();
    if (access != null) {
      hit = Paused.at(access, 0);
      hitCount = scout.instructions() - 1;
    }
    return spent;
  }

  private void endStretch() {
    if (hit != null) {
      rewind = new Rewind(history, hitCount, hit);
    } else if (stretchStart == history.oldest()) {
      rewind = new Rewind(history, stretchStart, Paused.of(Reason.START_OF_RECORD, 0));
    } else {
      stretchEnd = stretchStart;
      scout.restore(history.checkpointAtOrBefore(stretchEnd - 1));
      stretchStart = scout.instructions();
    }
  }
}
