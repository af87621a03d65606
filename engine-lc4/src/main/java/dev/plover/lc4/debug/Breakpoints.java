package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Machine;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Adds conditions to a machine's breakpoints. The machine stops at every one, and is resumed if its
 * condition is false.
 */
final class Breakpoints {
  private final Lc4Machine machine;
  private final Map<Integer, WordExpression> conditions = new HashMap<>();

  Breakpoints(Lc4Machine machine) {
    this.machine = machine;
  }

  void add(int address, @Nullable WordExpression condition) {
    machine.addBreakpoint(address);
    if (condition == null) {
      conditions.remove(address);
    } else {
      conditions.put(address, condition);
    }
  }

  void remove(int address) {
    machine.removeBreakpoint(address);
    conditions.remove(address);
  }

  Optional<String> conditionAt(int address) {
    return Optional.ofNullable(conditions.get(address)).map(WordExpression::text);
  }

  /** Returns a test of whether the machine, or a fork of it, is at a breakpoint that holds. */
  Predicate<Lc4Machine> test() {
    Set<Integer> addresses = machine.breakpoints();
    conditions.keySet().retainAll(addresses);
    return new HitTest(addresses, conditions);
  }

  private record HitTest(Set<Integer> addresses, Map<Integer, WordExpression> conditions)
      implements Predicate<Lc4Machine> {
    @Override
    public boolean test(Lc4Machine runner) {
      WordExpression condition = conditions.get(runner.pc());
      return condition == null ? addresses.contains(runner.pc()) : condition.valueIn(runner) != 0;
    }
  }
}
