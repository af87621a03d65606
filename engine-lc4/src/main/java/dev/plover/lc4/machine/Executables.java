package dev.plover.lc4.machine;

import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.jit.Jit;
import dev.plover.lc4.machine.jit.JitPolicy;
import dev.plover.lc4.machine.state.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The decoded and translated code that a machine shares with its forks. It is found by content, so
 * forks that set the same breakpoint, or a machine that goes back to earlier code, translate
 * nothing again. Thread-safe, and collected along with the last machine of the family.
 */
final class Executables {
  private static final int CAPACITY = 8;

  /** One state of the code and breakpoints, ready to run; without a JIT if only interpreted. */
  record Executable(Interpreter interpreter, @Nullable Jit jit) {}

  private final boolean unsignedDivision;
  private final @Nullable JitPolicy policy;
  private final List<Executable> mostRecentFirst = new ArrayList<>();

  Executables(boolean unsignedDivision, @Nullable JitPolicy policy) {
    this.unsignedDivision = unsignedDivision;
    this.policy = policy;
  }

  synchronized Executable of(Code code, BitSet breakpoints) {
    int index = 0;
    while (index < mostRecentFirst.size()
        && !mostRecentFirst.get(index).interpreter().isFor(code, breakpoints)) {
      index++;
    }
    Executable found =
        index < mostRecentFirst.size() ? mostRecentFirst.remove(index) : create(code, breakpoints);
    if (mostRecentFirst.size() == CAPACITY) {
      mostRecentFirst.remove(CAPACITY - 1);
    }
    mostRecentFirst.add(0, found);
    return found;
  }

  private Executable create(Code code, BitSet breakpoints) {
    Interpreter interpreter = new Interpreter(code, breakpoints, unsignedDivision);
    return new Executable(interpreter, policy == null ? null : new Jit(interpreter, policy));
  }
}
