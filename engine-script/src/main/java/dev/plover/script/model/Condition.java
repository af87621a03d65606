package dev.plover.script.model;

import java.util.List;
import java.util.function.Consumer;

/** What an {@code if} asks. */
public sealed interface Condition {
  /** Asks about one item, room or flag. */
  record Fact(Subject subject, int id) implements Condition {}

  /** Holds if the operand does not. */
  record Not(Condition operand) implements Condition {}

  /** Holds if all operands do, and so if there are none. */
  record All(List<Condition> operands) implements Condition {}

  /** Holds if any operand does. */
  record Any(List<Condition> operands) implements Condition {}

  /** The kinds of {@link Fact}. */
  enum Subject {
    HOLDS_ITEM,
    IN_ROOM,
    FLAG_SET
  }

  /** Visits every fact that a condition asks about, whether it wants it true or false. */
  static void forEachFact(Condition condition, Consumer<Fact> visitor) {
    if (condition instanceof Fact fact) {
      visitor.accept(fact);
    } else if (condition instanceof Not not) {
      forEachFact(not.operand(), visitor);
    } else {
      for (Condition operand :
          condition instanceof All all ? all.operands() : ((Any) condition).operands()) {
        forEachFact(operand, visitor);
      }
    }
  }
}
