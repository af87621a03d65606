package dev.plover.samples.lc4.run;

import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Pause;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.Pacer;
import dev.plover.samples.lc4.driver.PollingBrake;

/** Runs a machine in slices, between which it serves the display and sleeps when it can. */
final class RunLoop {
  /** Long enough that slicing costs nothing, yet console text still comes out as it is printed. */
  private static final long UNWATCHED_BUDGET = 1L << 26;

  private static final long FRAME_NANOS = 16_000_000;
  private static final long IDLE_CHECK_MILLIS = 100;

  private final Lc4Debugger debugger;
  private final Display display;
  private final ConsoleBuffer console;
  private final KeySource keys;
  private final Pacer pacer;
  private final PollingBrake brake;
  private final boolean watched;
  private final long budget;
  private long nextFrameAt = System.nanoTime();
  private long nanosRunning;

  /**
   * Prepares a run.
   *
   * @param mips the speed limit, or 0 for none
   * @param watched whether the display shows frames, or a person may stop the run
   */
  RunLoop(
      Lc4Debugger debugger,
      Display display,
      ConsoleBuffer console,
      KeySource keys,
      double mips,
      boolean watched) {
    this.debugger = debugger;
    this.display = display;
    this.console = console;
    this.keys = keys;
    this.watched = watched;
    this.pacer = new Pacer(mips);
    this.brake = new PollingBrake(keys);
    this.budget = watched || mips > 0 ? pacer.budget() : UNWATCHED_BUDGET;
  }

  /** Runs until the program can go no further, the steps are used up or the display is closed. */
  Pause run(long maxSteps) {
    Lc4Debugger.Motion motion = debugger.resume();
    long left = maxSteps;
    while (true) {
      long start = System.nanoTime();
      Pause pause = motion.run(Math.min(left, brake.limit(budget)));
      pacer.ran(pause.instructions());
      nanosRunning += System.nanoTime() - start;
      left -= pause.instructions();
      brake.ran(pause.instructions());

      console.flush();
      if (watched && System.nanoTime() - nextFrameAt >= 0) {
        showFrame();
      }
      if (left == 0 || !display.isOpen() || !restAfter(pause)) {
        showFrame();
        return pause;
      }
    }
  }

  /** Sleeps if the program has nothing to do, and returns whether it can go on. */
  private boolean restAfter(Pause pause) {
    return switch (pause.reason()) {
      case WAITING_FOR_KEY -> awaitKey();
      case WAITING_FOR_TIMER, BUDGET_SPENT -> {
        brake.rest(pause.reason() == Pause.Reason.WAITING_FOR_TIMER);
        yield true;
      }
      default -> false;
    };
  }

  private boolean awaitKey() {
    while (!keys.hasEnded() && display.isOpen()) {
      // Also redraws a terminal that has been resized.
      showFrame();
      if (keys.await(IDLE_CHECK_MILLIS)) {
        return true;
      }
    }
    return false;
  }

  private void showFrame() {
    if (watched) {
      display.show(debugger.machine().frame());
      nextFrameAt = System.nanoTime() + FRAME_NANOS;
    }
  }

  /** Returns the time that the machine has taken at its set speed, without waits for input. */
  long nanos() {
    return nanosRunning - keys.nanosBlocked();
  }
}
