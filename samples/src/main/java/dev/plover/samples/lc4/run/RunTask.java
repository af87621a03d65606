package dev.plover.samples.lc4.run;

import static java.util.Objects.requireNonNull;

import dev.plover.api.lc4.ExitMonitor;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Pause;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.PacedLoop.State;
import org.jspecify.annotations.Nullable;

/** Runs a program until it can go no further, its steps are used up or the display is closed. */
final class RunTask implements PacedLoop.Task {
  private final Lc4Debugger debugger;
  private final ExitMonitor exit;
  private final Display display;
  private Lc4Debugger.Motion motion;
  private long stepsLeft;
  private @Nullable Pause pause;

  RunTask(Lc4Debugger debugger, ExitMonitor exit, Display display, long maxSteps) {
    this.debugger = debugger;
    this.exit = exit;
    this.motion = debugger.resume();
    this.display = display;
    this.stepsLeft = maxSteps;
  }

  /** Runs in the given loop, and returns why the last slice ended. */
  Pause runIn(PacedLoop loop) {
    loop.run(this);
    return requireNonNull(pause);
  }

  @Override
  public State runSlice(long budget) {
    pause = motion.run(Math.min(stepsLeft, budget));
    stepsLeft -= pause.instructions();
    if (exit.consume(pause)) {
      motion = debugger.resume();
      // Even with no steps left, so that the last pause is never one of the monitor's.
      return State.RUNNING;
    }
    if (stepsLeft == 0 || !display.isOpen()) {
      return State.DONE;
    }
    return switch (pause.reason()) {
      case BUDGET_SPENT -> State.RUNNING;
      case WAITING_FOR_TIMER -> State.WAITING;
      case WAITING_FOR_KEY -> State.BLOCKED_ON_KEY;
      default -> State.DONE;
    };
  }
}
