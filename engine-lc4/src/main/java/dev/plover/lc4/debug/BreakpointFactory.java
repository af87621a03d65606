package dev.plover.lc4.debug;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.debug.expression.Evaluator;
import dev.plover.lc4.debug.expression.VariableNode;
import dev.plover.lc4.debug.expression.WordExpression;
import dev.plover.lc4.debug.expression.WordExpressionParser;
import dev.plover.lc4.debug.expression.WordReader;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.Machine;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes breakpoints and watchpoints from what the user wrote, and puts them in the table. One that
 * is refused changes nothing.
 */
public final class BreakpointFactory {
  private final Machine machine;
  private final BreakpointTable table;
  private final CodeCache code;
  private final Frames frames;
  private final WordReader words;

  BreakpointFactory(
      Machine machine, BreakpointTable table, CodeCache code, Frames frames, WordReader words) {
    this.machine = machine;
    this.table = table;
    this.code = code;
    this.frames = frames;
    this.words = words;
  }

  /** Sets a breakpoint instead of any that stop at the same instructions. */
  public Breakpoint replace(String place, @Nullable BreakCondition condition) {
    SortedMap<Integer, Predicate<Lc4Machine>> tests = compile(place, condition);
    table.clear(tests.keySet());
    return table.add(new CodeBreakpoint(table, table.nextId(), place, condition, tests));
  }

  /** Removes the breakpoints at a place, and returns its addresses. */
  public List<Integer> clear(String place) {
    List<Integer> addresses = PlaceResolver.addressesOf(place, words, code);
    table.clear(addresses);
    return addresses;
  }

  Breakpoint add(String place, @Nullable BreakCondition condition) {
    SortedMap<Integer, Predicate<Lc4Machine>> tests = compile(place, condition);
    return table.add(new CodeBreakpoint(table, table.nextId(), place, condition, tests));
  }

  void watch(int first, int last, boolean loadsToo) {
    String place = MemoryMap.hex(first) + (first == last ? "" : " to " + MemoryMap.hex(last));
    table.add(
        new Watchpoint(
            table, table.nextId(), place, Watchpoint.range(first, last), loadsToo, null, null));
  }

  Breakpoint watch(Variable variable, boolean loadsToo) {
    VariableNode node = watchable(variable);
    return watch(table.nextId(), node, loadsToo);
  }

  Breakpoint reinstate(Breakpoint old) {
    checkArgument(table.hasMade(old), "%s is not from this debugger", old);
    if (old instanceof CodeBreakpoint stop) {
      return table.add(
          new CodeBreakpoint(
              table, old.id(), old.place(), stop.clause(), compile(old.place(), stop.clause())));
    }
    Watchpoint watchpoint = (Watchpoint) old;
    return watchpoint.variable() == null
        ? table.add(watchpoint)
        : watch(
            old.id(), watchable(frames.anywhere().evaluate(old.place())), watchpoint.loadsToo());
  }

  private VariableNode watchable(Variable variable) {
    checkArgument(
        variable instanceof VariableNode node && node.belongsTo(machine),
        "%s is not from this debugger",
        variable.expression());
    VariableNode node = (VariableNode) variable;
    if (node.address().isEmpty() || !node.isAssignable()) {
      throw DebuggerCode.NOT_WATCHABLE.exception(
          node.expression(),
          "'"
              + node.expression()
              + "' cannot be watched: it is no variable, or optimised code keeps it in no fixed place");
    }
    return node;
  }

  private Breakpoint watch(int id, VariableNode variable, boolean loadsToo) {
    int first = variable.address().orElseThrow();
    int last = first + Math.min(variable.size(), MemoryMap.SIZE - first) - 1;
    return table.add(
        new Watchpoint(
            table,
            id,
            variable.expression(),
            Watchpoint.range(first, last),
            loadsToo,
            variable,
            frames.ownerOf(first)));
  }

  private SortedMap<Integer, Predicate<Lc4Machine>> compile(
      String place, @Nullable BreakCondition condition) {
    List<Integer> addresses = PlaceResolver.addressesOf(place, words, code);
    Predicate<Lc4Machine> anywhere = CodeBreakpoint.ALWAYS;
    if (condition != null && !condition.isC()) {
      WordExpression expression = WordExpressionParser.parse(condition.text(), words);
      anywhere = runner -> expression.valueIn(runner) != 0;
    }
    SortedMap<Integer, Predicate<Lc4Machine>> tests = new TreeMap<>();
    for (int address : addresses) {
      tests.put(
          address,
          condition != null && condition.isC()
              ? Evaluator.condition(condition.text(), machine.debugInfo(), address)
              : anywhere);
    }
    return tests;
  }
}
