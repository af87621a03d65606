package dev.plover.samples.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.samples.display.Display;
import dev.plover.samples.display.Pacer;
import java.util.concurrent.locks.LockSupport;

/** Runs a machine in slices, between which it serves the display and sleeps when it can. */
final class RunLoop {
  /** Long enough that slicing costs nothing, yet console text still comes out as it is printed. */
  private static final long UNWATCHED_BUDGET = 1L << 26;

  private static final long FRAME_NANOS = 16_000_000;
  private static final long NAP_NANOS = 4_000_000;
  private static final long IDLE_CHECK_MILLIS = 100;

  /**
   * A loop that does little but poll may still count as it goes, which hides from the machine that
   * it is waiting. Such a loop gets this many instructions between naps: about PennSim's speed.
   */
  private static final long POLLING_BUDGET = 20_000;

  private static final long POLLING_INSTRUCTIONS_PER_POLL = 500;

  private final Lc4Machine machine;
  private final Display display;
  private final ConsoleBuffer console;
  private final KeySource keys;
  private final Pacer pacer;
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
      Lc4Machine machine,
      Display display,
      ConsoleBuffer console,
      KeySource keys,
      double mips,
      boolean watched) {
    this.machine = machine;
    this.display = display;
    this.console = console;
    this.keys = keys;
    this.watched = watched;
    this.pacer = new Pacer(mips);
    this.budget = watched || mips > 0 ? pacer.budget() : UNWATCHED_BUDGET;
  }

  /** Runs until the program can go no further, the steps are used up or the display is closed. */
  Stop run(long maxSteps) {
    long left = maxSteps;
    boolean polling = false;
    while (true) {
      long pollsBefore = keys.fruitlessPolls();
      long start = System.nanoTime();
      Stop stop = machine.run(Math.min(left, polling ? Math.min(budget, POLLING_BUDGET) : budget));
      nanosRunning += System.nanoTime() - start;
      left -= stop.instructions();
      long polls = keys.fruitlessPolls() - pollsBefore;
      polling = polls * POLLING_INSTRUCTIONS_PER_POLL > stop.instructions();

      console.flush();
      if (watched && System.nanoTime() - nextFrameAt >= 0) {
        showFrame();
      }
      pacer.ran(stop.instructions());
      if (left == 0 || !display.isOpen() || !restAfter(stop, polling)) {
        showFrame();
        return stop;
      }
    }
  }

  /** Sleeps if the program has nothing to do, and returns whether it can go on. */
  private boolean restAfter(Stop stop, boolean polling) {
    return switch (stop.reason()) {
      case WAITING_FOR_KEY -> awaitKey();
      case WAITING_FOR_TIMER, BUDGET_SPENT -> {
        if (polling || stop.reason() == Stop.Reason.WAITING_FOR_TIMER) {
          LockSupport.parkNanos(NAP_NANOS);
        }
        yield true;
      }
      case HALTED, BREAKPOINT, FAULT, REQUESTED -> false;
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
      display.show(machine.frame());
      nextFrameAt = System.nanoTime() + FRAME_NANOS;
    }
  }

  /** Returns the time that the machine itself has taken. */
  long nanos() {
    return nanosRunning - keys.nanosBlocked();
  }
}
