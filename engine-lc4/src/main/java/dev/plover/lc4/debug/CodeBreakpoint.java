package dev.plover.lc4.debug;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Machine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint on instructions.
 *
 * @param tests the condition as it was compiled for each address
 */
record CodeBreakpoint(
    BreakpointTable table,
    int id,
    String place,
    @Nullable BreakCondition clause,
    SortedMap<Integer, Predicate<Lc4Machine>> tests)
    implements Breakpoint {
  /** Is a class, because {@code --until} sets one, and a lambda would add to its start-up time. */
  static final Predicate<Lc4Machine> ALWAYS =
      new Predicate<>() {
        @Override
        public boolean test(Lc4Machine machine) {
          return true;
        }
      };

  boolean holdsIn(Lc4Machine machine) {
    Predicate<Lc4Machine> test = tests.get(machine.pc());
    return test != null && test.test(machine);
  }

  /** Returns this breakpoint with only those of its addresses that are in a set. */
  CodeBreakpoint narrowedTo(Set<Integer> addresses) {
    SortedMap<Integer, Predicate<Lc4Machine>> kept = new TreeMap<>(tests);
    return kept.keySet().retainAll(addresses)
        ? new CodeBreakpoint(table, id, place, clause, kept)
        : this;
  }

  @Override
  public boolean isWatchpoint() {
    return false;
  }

  @Override
  public List<Integer> addresses() {
    return List.copyOf(tests.keySet());
  }

  @Override
  public Optional<String> condition() {
    return Optional.ofNullable(clause).map(BreakCondition::text);
  }

  @Override
  public String toString() {
    return "breakpoint " + id + " at " + place + (clause == null ? "" : " " + clause);
  }
}
