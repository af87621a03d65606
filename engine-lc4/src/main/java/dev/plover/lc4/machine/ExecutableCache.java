package dev.plover.lc4.machine;

import dev.plover.lc4.machine.interpreter.ExecutionEngine;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A least-recently-used cache of the decoded and translated code that a machine shares with its
 * forks. An entry is found by content, so forks that set the same breakpoint, or a machine that
 * goes back to earlier code, translate nothing again. Thread-safe, and collected along with the
 * last machine of the family.
 */
final class ExecutableCache {
  private static final int CAPACITY = 8;

  /** One version of the code and breakpoints, with the fastest engine that may run it. */
  record Executable(Interpreter interpreter, ExecutionEngine engine) {}

  private final boolean unsignedDivision;
  private final ExecutionEngine.@Nullable Factory engines;
  private final List<Executable> mostRecentFirst = new ArrayList<>();

  /** Without a factory of engines, the interpreter runs everything. */
  ExecutableCache(boolean unsignedDivision, ExecutionEngine.@Nullable Factory engines) {
    this.unsignedDivision = unsignedDivision;
    this.engines = engines;
  }

  synchronized Executable get(Code code, BitSet breakpoints, int probedKinds) {
    int index = 0;
    while (index < mostRecentFirst.size()
        && !mostRecentFirst.get(index).interpreter().isFor(code, breakpoints, probedKinds)) {
      index++;
    }
    Executable found =
        index < mostRecentFirst.size()
            ? mostRecentFirst.remove(index)
            : create(code, breakpoints, probedKinds);
    if (mostRecentFirst.size() == CAPACITY) {
      mostRecentFirst.remove(CAPACITY - 1);
    }
    mostRecentFirst.add(0, found);
    return found;
  }

  private Executable create(Code code, BitSet breakpoints, int probedKinds) {
    Interpreter interpreter = new Interpreter(code, breakpoints, probedKinds, unsignedDivision);
    return new Executable(interpreter, engines == null ? interpreter : engines.create(interpreter));
  }
}
