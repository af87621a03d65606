package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program's code: interprets a block until it is hot, then translates it and runs that.
 * Machines on several threads may share one.
 *
 * <p>Units check their fuel only at loop heads, calls and returns. So that they never overspend,
 * the fuel is the budget less a reserve longer than any path between two checks, and the
 * interpreter runs the reserve.
 */
public final class Jit {
  private final Interpreter interpreter;
  private final JitPolicy policy;
  private final int reserve;
  private long interpretedSoFar;
  private @Nullable Translations translations;

  public Jit(Interpreter interpreter, JitPolicy policy) {
    this.interpreter = interpreter;
    this.policy = policy;
    // A unit that calls nothing checks nothing on entry, so a path can span two.
    this.reserve = 2 * policy.unitSize();
  }

  /** Runs until the budget is spent or something stops the machine. */
  public void run(Cpu cpu) {
    // Read without a lock: its fields are final, and a stale null only leads to the lock.
    Translations active = translations;
    if (active == null && cpu.budgetLeft() > reserve) {
      active = warmUp(cpu);
    }
    if (active != null) {
      cpu.refuel(cpu.budgetLeft() - reserve);
      active.run(cpu);
    }
    interpreter.run(cpu, cpu.budgetLeft());
  }

  /** Returns how many units have been translated. */
  public synchronized int unitCount() {
    return translations == null ? 0 : translations.unitCount();
  }

  private @Nullable Translations warmUp(Cpu cpu) {
    long start = cpu.instructions();
    interpreter.run(cpu, Math.min(cpu.budgetLeft(), policy.startAfter()));
    synchronized (this) {
      interpretedSoFar += cpu.instructions() - start;
      if (translations == null && interpretedSoFar >= policy.startAfter()) {
        translations = new Translations(interpreter, policy);
      }
      return translations;
    }
  }
}
