package dev.plover.lc4.debug;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.machine.CallSetup;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.state.Probe;
import dev.plover.lc4.machine.state.ShadowStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run forwards. Without a stop condition or a watchpoint it runs the machine as it is. With one,
 * it observes only the instructions around those that might end it, and a probe finds those.
 */
final class ForwardMotion implements Motion, StepObserver {
  private final Machine machine;
  private final History history;
  private final BreakpointTable table;
  private final @Nullable CallTracker calls;
  private final @Nullable StopCondition condition;
  private final @Nullable WatchScopes scopes;
  private final ObservationBursts bursts = new ObservationBursts();
  private List<Watchpoint> watchpoints = List.of();
  private @Nullable AccessMonitor monitor;
  private @Nullable Probe probe;
  private StopCondition.@Nullable Fence fence;
  private boolean arrived;

  /**
   * Takes the calls in progress, innermost first, or null if the depth of calls does not matter.
   */
  ForwardMotion(
      Machine machine,
      History history,
      BreakpointTable table,
      @Nullable List<CallSite> callsInProgress,
      @Nullable StopCondition condition) {
    this.machine = machine;
    this.history = history;
    this.table = table;
    this.calls = callsInProgress == null ? null : new CallTracker(callsInProgress);
    this.scopes =
        callsInProgress == null ? null : new WatchScopes(table.watchpoints(), callsInProgress);
    this.condition = condition;
  }

  @Override
  public Pause run(long budget) {
    history.recordHostEdits();
    List<CodeBreakpoint> breakpoints = table.codeBreakpoints();
    if (!watchpoints.equals(table.watchpoints())) {
      watchpoints = table.watchpoints();
      monitor = watchpoints.isEmpty() ? null : new AccessMonitor(machine, watchpoints);
      probe = null;
    }
    long start = machine.instructions();
    PauseResult pause = leftScope();
    while (pause == null && machine.instructions() - start < budget) {
      pause = advance(budget - (machine.instructions() - start), breakpoints);
    }
    return (pause == null ? PauseResult.of(Reason.BUDGET_SPENT) : pause)
        .after(machine.instructions() - start);
  }

  /** Runs all or part of a budget, and returns the reason to pause, if there is one. */
  private @Nullable PauseResult advance(long budget, List<CodeBreakpoint> breakpoints) {
    boolean replaying = history.inThePast();
    long from = machine.instructions();
    long recordedReturn = history.injectedCalls().nextReturnAfter(from);
    Stop stop = execute(Math.min(budget, recordedReturn - from));
    if (stop.pc() == CallSetup.RETURN_ADDRESS && hasReturnedWell(recordedReturn)) {
      PauseResult returned = returnFromInjectedCall(machine.instructions() == recordedReturn);
      if (returned != null) {
        return returned;
      }
    }
    if (stop.reason() == Stop.Reason.FAULT) {
      return PauseResult.refused(Reason.FAULT, stop);
    } else if (stop.reason() == Stop.Reason.FINDING) {
      return PauseResult.refused(Reason.FINDING, stop);
    } else if (stop.reason() == Stop.Reason.HALTED) {
      return PauseResult.of(Reason.HALTED);
    }
    PauseResult hit = monitor == null ? null : monitor.takeHit();
    hit = hit == null ? leftScope() : hit;
    if (hit != null) {
      return hit;
    }
    List<Breakpoint> holding = BreakpointTable.holding(breakpoints, machine);
    if (!holding.isEmpty() && stop.instructions() > 0) {
      return PauseResult.at(Reason.BREAKPOINT, holding);
    } else if (arrived) {
      return PauseResult.of(Reason.ARRIVED);
    } else if (stop.reason() == Stop.Reason.REQUESTED) {
      return PauseResult.of(Reason.REQUESTED);
    } else if (stop.reason() == Stop.Reason.WAITING_FOR_KEY && !replaying) {
      return PauseResult.of(Reason.WAITING_FOR_KEY);
    } else if (stop.reason() == Stop.Reason.WAITING_FOR_TIMER && !replaying) {
      return PauseResult.of(Reason.WAITING_FOR_TIMER);
    }
    return null;
  }

  private Stop execute(long budget) {
    if (monitor == null && calls == null && condition == null) {
      return history.advance(budget, null);
    }
    return bursts.isObserving() || !machine.canProbe() ? observe(budget) : runProbed(budget);
  }

  private Stop observe(long budget) {
    if (monitor != null) {
      monitor.refresh();
    }
    fence = null;
    machine.addObserver(this);
    try {
      Stop stop = history.advance(bursts.limit(budget), null);
      bursts.observed(stop.instructions());
      return stop;
    } finally {
      machine.removeObserver(this);
    }
  }

  @Override
  public void onStep(Step step) {
    if (monitor != null) {
      monitor.onStep(step);
    }
    if (calls != null) {
      calls.onStep(step);
    }
    arrived |= condition != null && condition.isMetBy(step, depth());
    if (arrived || depth() < minDepthOfWatches()) {
      step.requestStop();
    }
  }

  private Stop runProbed(long budget) {
    ShadowStack stack = calls == null ? null : calls.stack();
    if (probe == null) {
      probe = new Probe(stack == null ? new ShadowStack() : stack);
      if (monitor != null) {
        monitor.attachTo(probe);
      }
    }
    if (stack != null) {
      if (fence == null && condition != null) {
        fence = condition.fence(machine.pc(), stack);
      }
      probe.followCalls(Math.max(minDepthOfWatches(), fence == null ? 0 : fence.minDepth()));
      if (fence != null) {
        probe.stopAt(fence.stops());
      }
    }
    Stop stop = history.advance(budget, probe);
    arrived |= condition != null && condition.isMetAt(machine.pc(), depth());
    if (stop.reason() == Stop.Reason.BREAKPOINT) {
      bursts.begin();
    }
    return stop;
  }

  private int depth() {
    return calls == null ? 0 : calls.depth();
  }

  private int minDepthOfWatches() {
    return scopes == null ? 0 : scopes.minDepth();
  }

  private @Nullable PauseResult leftScope() {
    if (scopes == null || depth() >= scopes.minDepth()) {
      return null;
    }
    List<Breakpoint> ended = scopes.endAt(depth(), table);
    return ended.isEmpty() ? null : PauseResult.at(Reason.OUT_OF_SCOPE, ended);
  }

  /** A trap that ends with RET has not come back, and so faults at the return address. */
  private boolean hasReturnedWell(long recordedReturn) {
    return machine.instructions() == recordedReturn || (machine.psr() & CallSetup.OS_MODE) == 0;
  }

  /** Ends the call that the debugger made, unless there is none. A replay has ended it already. */
  private @Nullable PauseResult returnFromInjectedCall(boolean replayed) {
    long now = machine.instructions();
    InjectedCall call = history.injectedCalls().inProgressAt(replayed ? now - 1 : now);
    if (call == null) {
      return null;
    }
    if (!replayed) {
      call.finish();
      history.recordHostEdits();
      history.injectedCalls().returned(now);
    }
    if (scopes != null) {
      scopes.endAt(depth(), table);
    }
    return call.outcome();
  }
}
