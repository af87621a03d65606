package dev.plover.lc4.machine.interpreter;

import dev.plover.lc4.machine.state.Cpu;

/**
 * A back end: something that executes one version of the code. The interpreter is one and the JIT
 * the other. Machines on several threads may share an engine, since all their state is in the CPU.
 */
public interface ExecutionEngine {
  /** Makes an engine for each version of the code. */
  interface Factory {
    /** Returns an engine that agrees with the interpreter, and hands it whatever it cannot do. */
    ExecutionEngine create(Interpreter interpreter);
  }

  /** Runs until the CPU's budget is spent or something stops the machine. */
  void run(Cpu cpu);
}
