package dev.plover.lc4.c.lower;

import com.google.common.collect.Lists;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Initializer;
import java.util.List;

/**
 * Finds the calls in an expression. Where C leaves the order open, calls are made before the
 * operands beside them are read: lcc does so, and fewer values then have to outlive a call.
 */
final class CallFinder {
  private CallFinder() {}

  static boolean occurIn(Expr expression) {
    Expr rest = expression;
    while (rest instanceof Expr.Binary binary) {
      if (occurIn(binary.right())) {
        return true;
      }
      rest = binary.left();
    }
    if (rest instanceof Expr.Call) {
      return true;
    }
    for (Expr operand : operandsOf(rest)) {
      if (occurIn(operand)) {
        return true;
      }
    }
    return false;
  }

  private static List<Expr> operandsOf(Expr expression) {
    if (expression instanceof Expr.Dereference dereference) {
      return List.of(dereference.pointer());
    } else if (expression instanceof Expr.MemberAccess selection) {
      return List.of(selection.object());
    } else if (expression instanceof Expr.AddressOf address) {
      return List.of(address.object());
    } else if (expression instanceof Expr.Cast cast) {
      return List.of(cast.operand());
    } else if (expression instanceof Expr.Comparison comparison) {
      return List.of(comparison.left(), comparison.right());
    } else if (expression instanceof Expr.Logical logical) {
      return logical.operands();
    } else if (expression instanceof Expr.Conditional choice) {
      return List.of(choice.test(), choice.then(), choice.otherwise());
    } else if (expression instanceof Expr.Assignment assignment) {
      return List.of(assignment.target(), assignment.value());
    } else if (expression instanceof Expr.CompoundAssignment update) {
      return List.of(update.target(), update.value());
    } else if (expression instanceof Expr.CompoundLiteral literal) {
      return Lists.transform(literal.initializers(), Initializer::value);
    }
    return expression instanceof Expr.Comma sequence ? sequence.operands() : List.of();
  }
}
