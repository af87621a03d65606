package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Variable tracking: as SSA form is built, notes on each instruction which value each variable has
 * there, much as a JIT compiler keeps frame states. The notes keep nothing alive. A note is dropped
 * once its value is dead, since only a live value is sure to be still in its place, and the
 * register allocator turns those that remain into places.
 *
 * <p>It costs a step for each instruction and tracked variable, of which there are at most {@link
 * Procedure#MAX_TRACKED}.
 */
final class VariableTracking {
  /** What is known at the end of a block. */
  private record BlockEnd(Map<Symbol, Value> values, Set<Symbol> setOnLine, SourcePoint line) {}

  private final Procedure procedure;
  private final Set<Symbol> reassigned = new HashSet<>();
  private final List<BlockEnd> ends = new ArrayList<>();
  private Map<Symbol, Value> values = new LinkedHashMap<>();

  /**
   * The variables that the current line has set. Their instructions may have vanished, and a
   * breakpoint on the line must not show a value that the line has yet to give.
   */
  private Set<Symbol> setOnLine = new HashSet<>();

  private SourcePoint line;
  private @Nullable List<Binding> bindings;

  /** Starts on a procedure that is not in SSA form yet. */
  VariableTracking(Procedure procedure) {
    this.procedure = procedure;
    this.line = procedure.start;
    Set<Symbol> assigned = new HashSet<>();
    for (Instruction instruction : procedure.instructions()) {
      Symbol variable = procedure.tracked.get(instruction.result);
      if (variable != null && !assigned.add(variable)) {
        reassigned.add(variable);
        procedure.unchangedParameters.remove(variable);
      }
    }
  }

  /** Starts the next block, with the values that all the ways into it agree on. */
  void enter(BasicBlock block) {
    values = new LinkedHashMap<>();
    setOnLine = new HashSet<>();
    bindings = null;
    if (block.predecessors.isEmpty()) {
      return;
    }
    BlockEnd first = ends.get(block.predecessors.get(0).index);
    boolean isHeader = FlowGraph.isHeader(block);
    for (Map.Entry<Symbol, Value> entry : first.values().entrySet()) {
      boolean holds =
          !isHeader
              || (entry.getValue() instanceof IntConstant && !reassigned.contains(entry.getKey()));
      for (BasicBlock from : block.predecessors) {
        holds &=
            from.index >= block.index
                || entry.getValue().equals(ends.get(from.index).values().get(entry.getKey()));
      }
      if (holds) {
        values.put(entry.getKey(), entry.getValue());
      }
    }
    line = block.instructions.get(0).position;
    for (BasicBlock from : isHeader ? List.<BasicBlock>of() : block.predecessors) {
      if (ends.get(from.index).line().isOnLineOf(line)) {
        setOnLine.addAll(ends.get(from.index).setOnLine());
      }
    }
  }

  /** Notes the phi of a temp that is live at the start of the block. */
  void join(Temp temp, Temp phi) {
    Symbol variable = procedure.tracked.get(temp);
    if (variable != null) {
      values.putIfAbsent(variable, phi);
    }
  }

  /** Gives the next instruction its bindings. */
  void annotate(Instruction instruction) {
    if (!instruction.position.isOnLineOf(line)) {
      line = instruction.position;
      bindings = setOnLine.isEmpty() ? bindings : null;
      setOnLine.clear();
    }
    if (bindings == null) {
      bindings = new ArrayList<>();
      for (Map.Entry<Symbol, Value> entry : values.entrySet()) {
        if (!setOnLine.contains(entry.getKey())) {
          bindings.add(new Binding(entry.getKey(), entry.getValue()));
        }
      }
    }
    instruction.bindings = bindings;
  }

  /** Notes that the last instruction set a temp. */
  void assign(Temp temp, Value value) {
    Symbol variable = procedure.tracked.get(temp);
    if (variable != null) {
      boolean isFirst = values.put(variable, value) == null && ends.isEmpty();
      bindings = null;
      // A parameter has its value before any line starts.
      if (!(isFirst && procedure.declaredParameters.contains(variable))) {
        setOnLine.add(variable);
      }
    }
  }

  void leave() {
    ends.add(new BlockEnd(values, setOnLine, line));
  }

  /**
   * Brings the bindings up to date just after SSA form is left, while each value still has a temp
   * to itself. An instruction that a pass added gets those of the next, if their line is the same.
   */
  static void settle(Procedure procedure) {
    if (procedure.tracked.isEmpty()) {
      return;
    }
    for (BasicBlock block : procedure.blocks) {
      Instruction next = block.exit();
      for (int i = block.instructions.size() - 1; i >= 0; i--) {
        Instruction instruction = block.instructions.get(i);
        instruction.bindings =
            instruction.bindings.isEmpty() && instruction.position.isOnLineOf(next.position)
                ? next.bindings
                : resolved(instruction.bindings);
        next = instruction;
      }
    }
    Liveness.dropDeadBindings(procedure);
  }

  private static List<Binding> resolved(List<Binding> bindings) {
    List<Binding> resolved = new ArrayList<>();
    for (Binding binding : bindings) {
      Value value = binding.value();
      while (value instanceof Temp temp && temp.replacement != null) {
        value = temp.replacement;
      }
      if (value instanceof Temp || value instanceof IntConstant) {
        resolved.add(new Binding(binding.variable(), value));
      }
    }
    return resolved;
  }
}
