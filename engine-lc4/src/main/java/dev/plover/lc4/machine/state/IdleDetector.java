package dev.plover.lc4.machine.state;

import dev.plover.api.lc4.Stop;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a program can only wait. If registers and memory are the same at two polls that
 * found nothing, the program will go round that loop until a key or a tick comes.
 *
 * <p>This is Brent's cycle detection, thinned out so that translated code, which has to stop to
 * show its registers, seldom must: after 2^k fruitless polls the state is saved, and only the next
 * eighth as many are compared with it. A comparison reads all data memory only if the registers
 * match. What it does depends on the polls alone, so both back ends stop at the same instruction.
 */
public final class IdleDetector {
  private static final int FIRST_WINDOW = 64;
  private static final int MIN_WINDOW_LENGTH = 16;

  private final SavedState betweenPolls = new SavedState();
  private final SavedState betweenTicks = new SavedState();
  private long polls;
  private long windowStart = FIRST_WINDOW;
  private long ticks;
  private boolean hostClock;
  private Event pending = Event.NONE;

  private enum Event {
    NONE,
    POLL,
    TICK
  }

  /** Forgets what was seen: the program or the host did something that waiting does not. */
  public void reset() {
    restartPolls();
    ticks = 0;
  }

  /**
   * Looks at the state after a device load that the interpreter made, and returns the reason to
   * stop if the program is waiting.
   */
  public Stop.@Nullable Reason inspect(Cpu cpu) {
    Event event = pending;
    pending = Event.NONE;
    Stop.Reason reason =
        switch (event) {
          case NONE -> null;
          case POLL -> inspectPoll(cpu);
          case TICK -> inspectTick(cpu);
        };
    if (reason != null) {
      reset();
    }
    return reason;
  }

  boolean looksAtNextPoll() {
    return polls + 1 >= windowStart;
  }

  void keyAwaited() {
    betweenPolls.keyPolled = true;
    betweenTicks.keyPolled = true;
    polled();
  }

  void timerPolled(boolean tick, boolean byHostClock) {
    hostClock = byHostClock;
    if (tick) {
      restartPolls();
      // With a real clock, a loop that recurs across ticks may be an animation that must go on.
      pending = byHostClock ? Event.NONE : Event.TICK;
    } else {
      betweenPolls.timerPolled = true;
      polled();
    }
  }

  private void polled() {
    pending = ++polls >= windowStart ? Event.POLL : Event.NONE;
  }

  private void restartPolls() {
    polls = 0;
    windowStart = FIRST_WINDOW;
  }

  private Stop.@Nullable Reason inspectPoll(Cpu cpu) {
    if (polls == windowStart) {
      betweenPolls.save(cpu);
    } else if (betweenPolls.hasRecurred(cpu)) {
      if (!betweenPolls.timerPolled) {
        return Stop.Reason.WAITING_FOR_KEY;
      } else if (hostClock) {
        return Stop.Reason.WAITING_FOR_TIMER;
      }
      // Without a host clock, time passes only by running, so run on unwatched to the next tick.
      windowStart = Long.MAX_VALUE;
    } else if (polls >= windowStart + Math.max(MIN_WINDOW_LENGTH, windowStart / 8)) {
      windowStart *= 2;
    }
    return null;
  }

  private Stop.@Nullable Reason inspectTick(Cpu cpu) {
    if (++ticks > 1 && betweenTicks.keyPolled && betweenTicks.hasRecurred(cpu)) {
      return Stop.Reason.WAITING_FOR_KEY;
    }
    if (Long.bitCount(ticks) == 1) {
      betweenTicks.save(cpu);
    }
    return null;
  }

  /** A saved state, and which devices have been polled since. */
  private static final class SavedState {
    private final int[] registers = new int[8];
    private int pc;
    private int psr;
    private @Nullable Memory memory;
    boolean keyPolled;
    boolean timerPolled;

    void save(Cpu cpu) {
      for (int number = 0; number < registers.length; number++) {
        registers[number] = cpu.register(number);
      }
      pc = cpu.pc;
      psr = cpu.psr();
      if (memory == null) {
        memory = new Memory();
      }
      memory.copyDataFrom(cpu.memory);
      keyPolled = false;
      timerPolled = false;
    }

    boolean hasRecurred(Cpu cpu) {
      for (int number = 0; number < registers.length; number++) {
        if (registers[number] != cpu.register(number)) {
          return false;
        }
      }
      return pc == cpu.pc && psr == cpu.psr() && memory != null && memory.hasSameData(cpu.memory);
    }
  }
}
