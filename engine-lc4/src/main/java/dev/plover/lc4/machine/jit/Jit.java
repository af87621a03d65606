package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.ExecutionEngine;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/**
 * A region-based dynamic binary translator: it interprets code until that is hot, then translates
 * the region around it and runs that. Where the JVM cannot define classes, it only interprets.
 *
 * <p>Units check their fuel only at loop heads, calls and returns. So that they never overspend,
 * the fuel is the budget less a reserve longer than any path between two checks, and the
 * interpreter runs the reserve.
 */
public final class Jit implements ExecutionEngine {
  /** A unit keeps the fuel in an {@code int}. */
  private static final int MAX_FUEL = Integer.MAX_VALUE;

  private final Interpreter interpreter;
  private final JitPolicy policy;
  private final int reserve;
  private long interpretedSoFar;
  private @Nullable UnitCache cache;

  Jit(Interpreter interpreter, JitPolicy policy) {
    this.interpreter = interpreter;
    this.policy = policy;
    // A leaf unit has no check on entry, so the path between two checks can span two units.
    this.reserve = 2 * policy.unitSize();
  }

  @Override
  public void run(Cpu cpu) {
    while (cpu.stop == null && cpu.budgetLeft() > reserve) {
      // Read without a lock: its fields are final, and a stale null only leads to the lock.
      UnitCache active = cache;
      if (active == null) {
        warmUp(cpu);
      } else if (!active.canDefineClasses()) {
        break;
      } else if (active.throttle.pauseLeft() > 0) {
        active.throttle.recordPause(interpret(cpu, active.throttle.pauseLeft()));
      } else {
        cpu.refuel(Math.min(cpu.budgetLeft() - reserve, MAX_FUEL));
        new Dispatcher(active, cpu).run();
      }
    }
    interpreter.run(cpu);
  }

  /** Returns how many units have been translated. */
  public synchronized int unitCount() {
    return cache == null ? 0 : cache.unitCount();
  }

  private void warmUp(Cpu cpu) {
    long left;
    synchronized (this) {
      left = policy.startAfter() - interpretedSoFar;
      if (left <= 0 && cache == null) {
        cache = new UnitCache(interpreter, policy);
      }
    }
    long interpreted = interpret(cpu, left);
    synchronized (this) {
      interpretedSoFar += interpreted;
    }
  }

  /** Interprets at most so many instructions, and returns how many it did. */
  private long interpret(Cpu cpu, long limit) {
    long start = cpu.instructions();
    interpreter.run(cpu, Math.min(cpu.budgetLeft(), limit));
    return cpu.instructions() - start;
  }
}
