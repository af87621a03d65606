package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.machine.Machine;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A run forwards. Without a stop condition or a watchpoint it needs no observer, and runs at full
 * speed.
 */
final class ForwardMotion implements Motion {
  private final Machine machine;
  private final History history;
  private final Breakpoints breakpoints;
  private final Watchpoints watchpoints;
  private final @Nullable StopCondition condition;
  private boolean arrived;

  ForwardMotion(
      Machine machine,
      History history,
      Breakpoints breakpoints,
      Watchpoints watchpoints,
      @Nullable StopCondition condition) {
    this.machine = machine;
    this.history = history;
    this.breakpoints = breakpoints;
    this.watchpoints = watchpoints;
    this.condition = condition;
  }

  @Override
  public Pause run(long budget) {
    history.recordHostEdits();
    Watchpoints.AccessMonitor watcher = watchpoints.new AccessMonitor(machine);
    if (condition == null && watchpoints.isEmpty()) {
      return run(budget, watcher);
    }
    StepObserver observer =
        step -> {
          watcher.onStep(step);
          testCondition(step);
        };
    machine.addObserver(observer);
    try {
      return run(budget, watcher);
    } finally {
      machine.removeObserver(observer);
    }
  }

  private Pause run(long budget, Watchpoints.AccessMonitor watcher) {
    Predicate<Lc4Machine> atBreakpoint = breakpoints.test();
    long spent = 0;
    while (spent < budget) {
      boolean replaying = history.inThePast();
      watcher.refresh(machine.edits());
      Stop stop = history.advance(budget - spent);
      spent += stop.instructions();
      Pause.Access access = watcher.take();
      if (stop.reason() == Stop.Reason.FAULT) {
        return new PauseResult(Reason.FAULT, spent, stop.fault(), Optional.empty());
      } else if (stop.reason() == Stop.Reason.HALTED) {
        return PauseResult.of(Reason.HALTED, spent);
      } else if (access != null) {
        return PauseResult.at(access, spent);
      } else if (atBreakpoint.test(machine)) {
        return PauseResult.of(Reason.BREAKPOINT, spent);
      } else if (arrived) {
        return PauseResult.of(Reason.ARRIVED, spent);
      } else if (stop.reason() == Stop.Reason.REQUESTED) {
        return PauseResult.of(Reason.REQUESTED, spent);
      } else if (stop.reason() == Stop.Reason.WAITING_FOR_KEY && !replaying) {
        return PauseResult.of(Reason.WAITING_FOR_KEY, spent);
      } else if (stop.reason() == Stop.Reason.WAITING_FOR_TIMER && !replaying) {
        return PauseResult.of(Reason.WAITING_FOR_TIMER, spent);
      }
    }
    return PauseResult.of(Reason.BUDGET_SPENT, spent);
  }

  private void testCondition(Step step) {
    if (condition != null && condition.isMetBy(step)) {
      arrived = true;
      step.requestStop();
    }
  }
}
