package dev.plover.script.model;

import java.util.ArrayList;
import java.util.List;

/** What an {@code if} asks. */
public sealed interface Condition {
  /** Handles each kind of condition. It has no defaults, so a new kind cannot be overlooked. */
  interface Visitor<R> {
    R visit(Fact fact);

    R visit(Not not);

    R visit(All all);

    R visit(Any any);
  }

  <R> R accept(Visitor<R> visitor);

  /** Asks about one item, room or flag. */
  record Fact(Subject subject, int id) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Holds if the operand does not. */
  record Not(Condition operand) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Holds if all operands do, and so if there are none. */
  record All(List<Condition> operands) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Holds if any operand does. */
  record Any(List<Condition> operands) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The kinds of {@link Fact}. */
  enum Subject {
    HOLDS_ITEM,
    IN_ROOM,
    FLAG_SET
  }

  /** Returns every fact that this asks about, whether it wants it true or false. */
  default List<Fact> facts() {
    return accept(
        new Visitor<List<Fact>>() {
          @Override
          public List<Fact> visit(Fact fact) {
            return List.of(fact);
          }

          @Override
          public List<Fact> visit(Not not) {
            return not.operand().facts();
          }

          @Override
          public List<Fact> visit(All all) {
            return factsOf(all.operands());
          }

          @Override
          public List<Fact> visit(Any any) {
            return factsOf(any.operands());
          }
        });
  }

  private static List<Fact> factsOf(List<Condition> operands) {
    List<Fact> facts = new ArrayList<>();
    for (Condition operand : operands) {
      facts.addAll(operand.facts());
    }
    return facts;
  }
}
