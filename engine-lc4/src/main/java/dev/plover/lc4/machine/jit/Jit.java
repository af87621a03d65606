package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.ExecutionEngine;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/**
 * A region-based dynamic binary translator: it interprets a block until that is hot, then
 * translates the code around it and runs that. Where the JVM cannot define classes, it only
 * interprets.
 *
 * <p>Units check their fuel only at loop heads, calls and returns. So that they never overspend,
 * the fuel is the budget less a reserve longer than any path between two checks, and the
 * interpreter runs the reserve.
 */
public final class Jit implements ExecutionEngine {
  private final Interpreter interpreter;
  private final JitPolicy policy;
  private final int reserve;
  private long interpretedSoFar;
  private @Nullable Dispatcher dispatcher;

  Jit(Interpreter interpreter, JitPolicy policy) {
    this.interpreter = interpreter;
    this.policy = policy;
    // A leaf unit has no check on entry, so the path between two checks can span two units.
    this.reserve = 2 * policy.unitSize();
  }

  @Override
  public void run(Cpu cpu) {
    // Read without a lock: its fields are final, and a stale null only leads to the lock.
    Dispatcher active = dispatcher;
    if (active == null && cpu.budgetLeft() > reserve) {
      active = warmUp(cpu);
    }
    if (active != null && active.canDefineClasses()) {
      cpu.refuel(cpu.budgetLeft() - reserve);
      active.run(cpu);
    }
    interpreter.run(cpu, cpu.budgetLeft());
  }

  /** Returns how many units have been translated. */
  public synchronized int unitCount() {
    return dispatcher == null ? 0 : dispatcher.unitCount();
  }

  private @Nullable Dispatcher warmUp(Cpu cpu) {
    long start = cpu.instructions();
    interpreter.run(cpu, Math.min(cpu.budgetLeft(), policy.startAfter()));
    synchronized (this) {
      interpretedSoFar += cpu.instructions() - start;
      if (dispatcher == null && interpretedSoFar >= policy.startAfter()) {
        dispatcher = new Dispatcher(interpreter, policy);
      }
      return dispatcher;
    }
  }
}
