package dev.plover.lc4.c.lint;

import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says that an expression stands in a condition to a constant, a signed word. */
record Constraint(ExpressionKey subject, Condition condition, int constant) {
  /** Returns what a comparison with a constant says if it is true, or null for anything else. */
  static @Nullable Constraint of(Syntax comparison) {
    if (!comparison.isComparison() || !(comparison.value() instanceof Expr.Comparison typed)) {
      return null;
    }
    if (typed.right() instanceof Expr.Constant right) {
      return of(comparison.first(), typed.condition(), right.value());
    }
    return typed.left() instanceof Expr.Constant left
        ? of(comparison.last(), typed.condition().mirrored(), left.value())
        : null;
  }

  /** What is known of an assignment's value is known of its target. */
  static @Nullable Constraint of(Syntax subject, Condition condition, int constant) {
    ExpressionKey key =
        ExpressionKey.of(subject.form() == Form.ASSIGNMENT ? subject.first() : subject);
    return key == null ? null : new Constraint(key, condition, constant);
  }

  Constraint negated() {
    return new Constraint(subject, condition.negated(), constant);
  }

  /**
   * Returns whether some word meets this and those of the others that have its subject. Such words
   * form intervals, each of which ends at a constant or where the numbers wrap, so it is enough to
   * try those ends. Takes time quadratic in the constraints.
   */
  boolean isConsistentWith(Collection<Constraint> others) {
    List<Constraint> all = new ArrayList<>(List.of(this));
    List<Integer> ends = new ArrayList<>(List.of(0, (int) Short.MIN_VALUE, constant));
    for (Constraint other : others) {
      if (other.subject.equals(subject)) {
        all.add(other);
        ends.add(other.constant);
      }
    }
    for (int end : ends) {
      if (allHold(all, end - 1) || allHold(all, end) || allHold(all, end + 1)) {
        return true;
      }
    }
    return false;
  }

  private static boolean allHold(List<Constraint> constraints, int value) {
    for (Constraint constraint : constraints) {
      if (!constraint.condition.holds((short) value, constraint.constant)) {
        return false;
      }
    }
    return true;
  }

  // As in ExpressionKey, these are written out for the sake of start-up time.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constraint that
        && subject.equals(that.subject)
        && condition == that.condition
        && constant == that.constant;
  }

  @Override
  public int hashCode() {
    return (subject.hashCode() * 31 + condition.flags()) * 31 + constant;
  }
}
