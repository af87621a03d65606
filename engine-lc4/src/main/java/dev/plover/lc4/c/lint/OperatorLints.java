package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;

import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.Set;

/** Finds operators that group, or act, otherwise than they read. */
final class OperatorLints {
  private static final Set<String> BITWISE = Set.of("&", "|", "^");
  private static final Set<String> ADDITIVE = Set.of("+", "-");
  private static final Set<String> SHIFTS = Set.of("<<", ">>");

  private final Reporter reporter;

  OperatorLints(Reporter reporter) {
    this.reporter = reporter;
  }

  void check(Evaluation evaluation) {
    Syntax expression = evaluation.syntax();
    if (evaluation.role() == Role.TEST
        && expression.is(Form.ASSIGNMENT, "=")
        && !expression.parenthesized()) {
      checkAssignmentAsTest(expression);
    } else if (expression.form() == Form.BINARY) {
      if (!checkOperand(expression, expression.first())) {
        checkOperand(expression, expression.last());
      }
      checkNegation(expression);
    } else if (expression.is(Form.LOGICAL, "||")) {
      checkDisjunction(expression);
    }
  }

  private void checkAssignmentAsTest(Syntax assignment) {
    Syntax value = assignment.last();
    warn(
        assignment,
        value.isComparison() && !value.parenthesized() && value.first().form() == Form.CALL
            ? "this assigns the result of "
                + value.token().describe()
                + ", 0 or 1; put the assignment in parentheses to compare what it stores"
            : "'=' assigns, and does not compare; write '==', or put the assignment in parentheses if it is meant");
  }

  /** Returns whether it warned. */
  private boolean checkOperand(Syntax outer, Syntax inner) {
    if (inner.form() != Form.BINARY || inner.parenthesized()) {
      return false;
    }
    String operator = outer.token().text();
    String tighter = inner.token().text();
    if (outer.isComparison() && inner.isComparison()) {
      warn(
          outer,
          "comparisons do not chain as in mathematics: this compares the 0 or 1 that "
              + quote(tighter)
              + " gives; write two, joined by '&&'");
      return true;
    }
    boolean surprising =
        BITWISE.contains(operator)
            ? inner.isComparison()
                || ADDITIVE.contains(tighter)
                || (BITWISE.contains(tighter) && !tighter.equals(operator))
            : SHIFTS.contains(operator) && ADDITIVE.contains(tighter);
    if (surprising) {
      warnOfOrder(outer, inner);
    }
    return surprising;
  }

  private void checkDisjunction(Syntax disjunction) {
    for (Syntax operand : disjunction.operands()) {
      if (operand.is(Form.LOGICAL, "&&") && !operand.parenthesized()) {
        warnOfOrder(disjunction, operand);
        return;
      }
    }
  }

  private void warnOfOrder(Syntax outer, Syntax inner) {
    warn(
        inner,
        inner.token().describe()
            + " is done before "
            + outer.token().describe()
            + " here; add parentheses to say which is meant");
  }

  /** Finds {@code !x == 3} and {@code !x & 4}. With a truth value on the right, both make sense. */
  private void checkNegation(Syntax binary) {
    Syntax left = binary.first();
    Syntax right = binary.last();
    if (!left.is(Form.UNARY, "!")
        || left.parenthesized()
        || left.first().is(Form.UNARY, "!")
        || Expressions.isTruthValue(right)
        || right.type().isBool()) {
      return;
    }
    boolean sameEitherWay =
        binary.token().text().endsWith("=") && Integer.valueOf(0).equals(right.constant());
    if (binary.token().is("&") || (binary.isComparison() && !sameEitherWay)) {
      reporter.warning(
          binary.isComparison() ? CWarning.LOGICAL_NOT_PARENTHESES : CWarning.PARENTHESES,
          left.position(),
          "'!' applies only to the left operand of "
              + binary.token().describe()
              + "; to negate the whole, write !(a "
              + binary.token().text()
              + " b)");
    }
  }

  private void warn(Syntax at, String message) {
    reporter.warning(CWarning.PARENTHESES, at.position(), message);
  }
}
