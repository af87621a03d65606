package dev.plover.lc4.c.lint;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the tests and assignments along one path have shown. Immutable.
 *
 * <p>A fact is dropped only when one of its variables is set by name. One that a call or a pointer
 * has made false stays, which can hide a path, and so a warning, but never invents one.
 */
final class PathFacts {
  static final PathFacts NONE = new PathFacts(Set.of());

  private final Set<Constraint> facts;

  private PathFacts(Set<Constraint> facts) {
    this.facts = facts;
  }

  int size() {
    return facts.size();
  }

  /** Returns whether this admits every run that the other does. */
  boolean subsumes(PathFacts other) {
    return other.facts.containsAll(facts);
  }

  /** Returns the facts after a node, or null if they show that no run passes it. */
  @Nullable PathFacts after(FlowNode node) {
    return switch (node.kind) {
      case BARRIER -> null;
      case ASSUME -> assuming(node.syntax(), node.condition, node.constant);
      case DECLARE, WRITE, ESCAPE -> afterSetting(node.words().variable(), node.syntax);
      default -> this;
    };
  }

  private @Nullable PathFacts assuming(Syntax tested, Condition outcome, int constant) {
    if (constant != 0
        || !tested.isComparison()
        || !(tested.value() instanceof Expr.Comparison typed)) {
      return with(Constraint.of(tested, outcome, constant));
    }
    Condition condition =
        outcome == Condition.EQUAL ? typed.condition().negated() : typed.condition();
    Integer left = valueOf(tested.first());
    Integer right = valueOf(tested.last());
    if (left != null && right != null) {
      return condition.holds(left, right) ? this : null;
    }
    PathFacts bounded = this;
    if (right != null) {
      bounded = with(Constraint.of(tested.first(), condition, right));
    } else if (left != null) {
      bounded = with(Constraint.of(tested.last(), condition.mirrored(), left));
    }
    return bounded == null ? null : bounded.with(order(tested, outcome == Condition.NOT_EQUAL));
  }

  /** Returns what a comparison of two unknowns says of their order. */
  private static @Nullable Constraint order(Syntax comparison, boolean holds) {
    ExpressionKey left = ExpressionKey.of(comparison.first());
    ExpressionKey right = ExpressionKey.of(comparison.last());
    if (left == null
        || right == null
        || left.variables().isEmpty()
        || right.variables().isEmpty()) {
      return null;
    }
    Condition written = requireNonNull(Condition.of(comparison.token().text()));
    Condition condition = holds ? written : written.negated();
    return left.spelling().compareTo(right.spelling()) <= 0
        ? new Constraint(left.versus(right), condition, 0)
        : new Constraint(right.versus(left), condition.mirrored(), 0);
  }

  private PathFacts afterSetting(Symbol variable, @Nullable Syntax value) {
    Set<Constraint> kept = new HashSet<>();
    for (Constraint fact : facts) {
      if (!fact.subject().variables().contains(variable)) {
        kept.add(fact);
      }
    }
    if (value != null) {
      Integer known = valueOf(value);
      if (known != null) {
        kept.add(new Constraint(ExpressionKey.of(variable), Condition.EQUAL, known));
      } else if (value.form() == Form.ADDRESS || value.type().isArray()) {
        kept.add(new Constraint(ExpressionKey.of(variable), Condition.NOT_EQUAL, 0));
      }
    }
    return new PathFacts(kept);
  }

  private @Nullable Integer valueOf(Syntax expression) {
    if (expression.value() instanceof Expr.Constant constant) {
      return constant.value();
    }
    ExpressionKey key = ExpressionKey.of(expression);
    for (Constraint fact : facts) {
      if (fact.condition() == Condition.EQUAL && fact.subject().equals(key)) {
        return fact.constant();
      }
    }
    return null;
  }

  private @Nullable PathFacts with(@Nullable Constraint added) {
    if (added == null || facts.contains(added)) {
      return this;
    }
    if (!added.isConsistentWith(facts)) {
      return null;
    }
    Set<Constraint> more = new HashSet<>(facts);
    more.add(added);
    return new PathFacts(more);
  }
}
