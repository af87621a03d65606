package dev.plover.lc4.debug;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.machine.state.Probe;
import dev.plover.lc4.machine.state.ShadowStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run backwards to the last breakpoint, or to just before the last watched access. */
final class ReverseContinue extends ReverseMotion {
  private final List<CodeBreakpoint> breakpoints;
  private final AccessMonitor monitor;
  private final Probe probe = new Probe(new ShadowStack());
  private final ObservationBursts bursts = new ObservationBursts();
  private @Nullable PauseResult hit;
  private long hitCount;

  ReverseContinue(History history, List<CodeBreakpoint> breakpoints, List<Watchpoint> watchpoints) {
    super(history);
    this.breakpoints = breakpoints;
    this.monitor = new AccessMonitor(replica, watchpoints);
    breakpoints.forEach(breakpoint -> breakpoint.addresses().forEach(replica::addBreakpoint));
    monitor.attachTo(probe);
  }

  @Override
  long search(long budget) {
    List<Breakpoint> holding = BreakpointTable.holding(breakpoints, replica);
    if (!holding.isEmpty()) {
      hit = PauseResult.at(Reason.BREAKPOINT, holding);
      hitCount = replica.instructions();
    }
    long spent = replay(budget).instructions();
    PauseResult access = monitor.takeHit();
    if (access != null) {
      hit = access;
      hitCount = replica.instructions() - 1;
    }
    return spent;
  }

  private Stop replay(long budget) {
    if (probe.kinds() == 0) {
      return history.replay(replica, budget);
    } else if (!bursts.isObserving() && replica.canProbe()) {
      Stop stop = history.replay(replica, budget, probe);
      if (stop.reason() == Stop.Reason.BREAKPOINT) {
        bursts.begin();
      }
      return stop;
    }
    monitor.refresh();
    replica.addObserver(monitor);
    Stop stop = history.replay(replica, bursts.limit(budget));
    replica.removeObserver(monitor);
    bursts.observed(stop.instructions());
    return stop;
  }

  @Override
  @Nullable RewindMotion lastFound() {
    return hit == null ? null : new RewindMotion(history, hitCount, hit);
  }
}
