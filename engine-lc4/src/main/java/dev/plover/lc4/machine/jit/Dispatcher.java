package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import java.util.ArrayList;
import java.util.List;

/**
 * One run's loop, which passes control between units and the interpreter and profiles the latter.
 */
final class Dispatcher {
  /** The interpreter is sampled about so many times before the code that it is in is hot. */
  private static final int SAMPLES_UNTIL_HOT = 100;

  private final UnitCache cache;
  private final Interpreter interpreter;
  private final Cpu cpu;
  private final int sampleInterval;
  private final int accountingInterval;
  private int untilSample;

  // What the throttle has yet to hear of.
  private long accountedUpTo;
  private int interpreted;
  private int overhead = Throttle.BAILOUT;

  /** Whether every unit on the stack is to be left, though the machine could go on. */
  private boolean isLeaving;

  /** Whether that is because the stack was full, in which case the calls on it are gathered. */
  private boolean hasOverflowed;

  private final List<Integer> unwoundCalls = new ArrayList<>();

  Dispatcher(UnitCache cache, Cpu cpu) {
    this.cache = cache;
    this.interpreter = cache.interpreter;
    this.cpu = cpu;
    sampleInterval = Math.max(cache.policy.hotness() / SAMPLES_UNTIL_HOT, 2);
    accountingInterval = cache.policy.hotness() / 4;
    accountedUpTo = cpu.instructions();
    untilSample = nextSampleDelay();
  }

  /** Runs until the fuel is gone, something stops the machine, or the JIT must change course. */
  void run() {
    dispatch(here(), ProgramPoint.NOWHERE, 0);
    account();
    if (hasOverflowed) {
      cache.treatAsJumps(repeatedCalls());
    }
  }

  /**
   * Finishes a call whose unit did not simply come back. Returns true once the machine is at {@code
   * expected} with fuel to spare, or false if the caller must be left too.
   *
   * @param reached what the callee's unit returned
   */
  boolean finishCall(int reached, int callee, int expected, int depth) {
    if (reached != ProgramPoint.UNWOUND
        && dispatch(reached == ProgramPoint.NOWHERE ? callee : reached, expected, depth)) {
      return true;
    }
    if (hasOverflowed) {
      unwoundCalls.add(ProgramPoint.pc(expected) - 1);
    }
    return false;
  }

  private boolean dispatch(int start, int expected, int depth) {
    int point = start;
    boolean comesFromUnit = depth > 0;
    while (true) {
      cpu.pc = ProgramPoint.pc(point);
      if (interpreted + overhead >= accountingInterval) {
        OutOfLine.account(this);
      }
      if (cpu.stop != null || cpu.fuel < 0 || isLeaving) {
        return false;
      } else if (point == expected) {
        return true;
      }
      int slot = ProgramPoint.slot(point);
      Unit unit = cache.units[slot];
      if ((point & ProgramPoint.BAILED) != 0) {
        overhead += Throttle.BAILOUT;
        point = OutOfLine.step(this);
      } else if (slot == ProgramPoint.FORBIDDEN_SLOT || cpu.hasIrregularFlags()) {
        point = OutOfLine.step(this);
      } else if (unit == Unit.UNTRANSLATED) {
        point = OutOfLine.interpret(this, point, expected, comesFromUnit);
        comesFromUnit = false;
      } else if (depth > cache.policy.maxDepth()) {
        hasOverflowed = true;
        return false;
      } else {
        overhead += Throttle.TRANSITION;
        point = unit.run(cpu, this, depth);
        comesFromUnit = true;
        if (point == ProgramPoint.UNWOUND) {
          return false;
        }
      }
    }
  }

  int step() {
    interpreter.run(cpu, 1);
    interpreted++;
    return here();
  }

  /** Interprets up to the next stop or sample, and returns the point reached. */
  int interpret(int from, int expected, boolean comesFromUnit) {
    StopTable stops = cache.stops;
    if (expected != ProgramPoint.NOWHERE) {
      stops.stopAt(ProgramPoint.pc(expected));
    }
    long fuel = cpu.fuel;
    if (stops.isWatched(cpu.pc)) {
      OutOfLine.watch(this);
    } else {
      interpreter.runToStop(
          cpu, stops.operations, (int) Math.min(Math.max(untilSample, 1), cpu.budgetLeft()));
    }
    int count = (int) (fuel - cpu.fuel);
    interpreted += count;
    untilSample -= count;
    int reached = here();
    if (untilSample <= 0 && ProgramPoint.slot(reached) != ProgramPoint.FORBIDDEN_SLOT) {
      untilSample = nextSampleDelay();
      cache.addHeat(reached, sampleInterval);
    } else if (comesFromUnit) {
      cache.addHeat(from, count + 2 * Throttle.TRANSITION);
    }
    // Left to itself, the interpreter would also pause at a device or for the debugger's probe.
    if (comesFromUnit || stops.isPlanted(cpu.pc)) {
      overhead += Throttle.TRANSITION;
    }
    return reached;
  }

  void watchJump() {
    int pc = cpu.pc;
    interpreter.run(cpu, 1);
    if (cpu.stop == null) {
      cache.stops.countWatch(pc, /* wasReturn= */ !cache.profile.recordJump(pc, cpu.pc));
    }
  }

  /** Varies, by Fibonacci hashing, so that samples cannot fall into step with a loop. */
  private int nextSampleDelay() {
    long fraction = (cpu.instructions() * 0x9E3779B97F4A7C15L) >>> 32;
    return 1 + (int) ((fraction * 2 * sampleInterval) >>> 32);
  }

  void account() {
    long executed = cpu.instructions() - accountedUpTo;
    cache.throttle.record(interpreted, executed - interpreted, overhead);
    accountedUpTo += executed;
    interpreted = 0;
    overhead = 0;
    cache.installReady();
    isLeaving |= cache.throttle.pauseLeft() > 0 || !cache.canDefineClasses();
  }

  /**
   * Returns the calls to blame for a full stack: those that were on it more than once, being
   * recursive or never returning, or else all of them.
   */
  private List<Integer> repeatedCalls() {
    List<Integer> repeated = new ArrayList<>();
    for (int i = 0; i < unwoundCalls.size(); i++) {
      if (unwoundCalls.indexOf(unwoundCalls.get(i)) < i) {
        repeated.add(unwoundCalls.get(i));
      }
    }
    return repeated.isEmpty() ? unwoundCalls : repeated;
  }

  private int here() {
    return ProgramPoint.of(cpu.pc, cpu.privileged);
  }
}
