package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.samples.lc4.display.Display;

/**
 * Runs a machine in slices, and between them prints its console text, shows its screen, holds it to
 * its speed limit and sleeps while it has nothing to do.
 */
public final class PacedLoop {
  /** Work on the machine that can be done a slice at a time. */
  public interface Task {
    /** Runs at most so many instructions, and says what the loop should do next. */
    State runSlice(long budget);
  }

  /** Where a task stands after a slice. */
  public enum State {
    /** It has more to run at once. */
    RUNNING,
    /** It has nothing to do just now, and should be run again after a short sleep. */
    WAITING,
    /** It cannot go on until a key comes. The loop ends if none can. */
    BLOCKED_ON_KEY,
    DONE
  }

  /** The time between two pictures, for about 60 a second. */
  public static final long FRAME_NANOS = 16_000_000;

  /** Long enough that slicing costs nothing, yet console text still comes out as it is printed. */
  private static final long UNWATCHED_BUDGET = 1L << 26;

  private static final long KEY_WAIT_MILLIS = 100;

  private final Lc4Machine machine;
  private final Display display;
  private final ConsoleBuffer console;
  private final KeySource keys;
  private final SpeedLimiter limiter;
  private final PollingThrottle throttle;
  private final boolean watched;
  private final long budget;
  private long nextFrameAt = System.nanoTime();
  private long nanosRunning;

  /**
   * Prepares to run a machine that is connected to the given console and keys.
   *
   * @param mips the speed limit, or 0 for none
   * @param watched whether the display shows frames, or a person may stop the run
   */
  public PacedLoop(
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
    this.limiter = new SpeedLimiter(mips);
    this.throttle = new PollingThrottle(keys);
    this.budget = watched || mips > 0 ? limiter.budget() : UNWATCHED_BUDGET;
  }

  /** Runs a task until it is done, or waits for a key that cannot come. */
  public void run(Task task) {
    boolean goesOn = true;
    while (goesOn) {
      State state = runSlice(task);
      if (System.nanoTime() - nextFrameAt >= 0) {
        showFrame();
      }
      goesOn =
          switch (state) {
            case RUNNING, WAITING -> {
              throttle.sleepIfIdle(state == State.WAITING);
              yield true;
            }
            case BLOCKED_ON_KEY -> awaitKey();
            case DONE -> false;
          };
    }
    showFrame();
  }

  /** Returns the time that the machine has taken at its set speed, without waits for input. */
  public long nanosRunning() {
    return nanosRunning - keys.nanosBlocked();
  }

  private State runSlice(Task task) {
    long start = System.nanoTime();
    long before = machine.instructions();
    State state = task.runSlice(throttle.limit(budget));
    // A reset or a move backward lowers the count.
    long instructions = Math.max(0, machine.instructions() - before);
    limiter.sleepOff(instructions);
    nanosRunning += System.nanoTime() - start;
    throttle.recordSlice(instructions);
    console.flush();
    return state;
  }

  private boolean awaitKey() {
    while (!keys.hasEnded() && display.isOpen()) {
      // Also redraws a terminal that has been resized.
      showFrame();
      if (keys.await(KEY_WAIT_MILLIS)) {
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
}
