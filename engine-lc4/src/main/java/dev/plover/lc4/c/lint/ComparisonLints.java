package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the tests in one function that always come out the same, or compare the wrong things. */
final class ComparisonLints {
  /** The operands of one {@code &&} or {@code ||} that are compared with each other. */
  private static final int MAX_OPERANDS = 16;

  private final Reporter reporter;
  private final Set<Symbol> sometimesNegative = new HashSet<>();

  ComparisonLints(ControlFlowGraph graph, Reporter reporter) {
    this.reporter = reporter;
    for (FlowNode node : graph.nodes) {
      if (node.kind == FlowNode.Kind.WRITE && node.syntax != null && isNegative(node.syntax)) {
        sometimesNegative.add(node.words().variable());
      }
    }
  }

  void check(Evaluation evaluation) {
    Syntax expression = evaluation.syntax();
    // A macro's body is written for all its arguments, and some make a test pointless.
    if (expression.position().isInMacro()) {
      return;
    }
    if (expression.isComparison()) {
      checkComparison(expression);
    } else if (expression.form() == Form.LOGICAL) {
      checkBareConstant(expression);
      checkContradiction(expression);
    } else if (evaluation.role() == Role.TEST) {
      checkNeverNull(expression, expression);
    }
  }

  private void checkComparison(Syntax comparison) {
    Syntax left = comparison.first();
    Syntax right = comparison.last();
    if (left.type().isInteger() && right.type().isInteger()) {
      checkSigns(comparison, left, right);
      checkSigns(comparison, right, left);
      checkRange(comparison);
    } else if (!checkStrings(comparison)) {
      checkAgainstNull(comparison, left, right);
      checkAgainstNull(comparison, right, left);
    }
    ExpressionKey key = left.constant() == null ? ExpressionKey.of(left) : null;
    if (key != null
        && key.repeatable()
        && !left.position().isInMacro()
        && !right.position().isInMacro()
        && key.equals(ExpressionKey.of(right))
        && !hasConstantFromMacro(comparison)) {
      boolean outcome = requireNonNull(Condition.of(comparison.token().text())).holds(0, 0);
      warnAlways(CWarning.TAUTOLOGICAL_COMPARE, comparison, outcome, "its two sides are the same");
    }
  }

  /** Two named constants may be equal today and differ tomorrow. */
  private static boolean hasConstantFromMacro(Syntax expression) {
    for (Syntax operand : Expressions.operandsOf(expression)) {
      if (hasConstantFromMacro(operand)) {
        return true;
      }
    }
    return expression.constant() != null
        && (expression.position().isInMacro() || expression.token().isName());
  }

  /** Returns whether it warned. */
  private boolean checkStrings(Syntax comparison) {
    Syntax left = comparison.first();
    Syntax right = comparison.last();
    String message;
    if (left.form() == Form.STRING || right.form() == Form.STRING) {
      Syntax other = left.form() == Form.STRING ? right : left;
      if (other.constant() != null) {
        return false;
      }
      message =
          other.type().isInteger()
              ? "this compares a character with a string's address; one character takes single quotes"
              : comparison.token().describe()
                  + " compares the addresses of strings, not their text; use strcmp";
    } else if (isWholeArray(left) && isWholeArray(right)) {
      message =
          comparison.token().describe()
              + " compares the addresses of arrays, not their contents; use strcmp, or a loop";
    } else {
      return false;
    }
    reporter.warning(CWarning.ADDRESS, comparison.position(), message);
    return true;
  }

  /** Rows of a table of numbers are more often compared to tell which row is at hand. */
  private static boolean isWholeArray(Syntax operand) {
    Type type = operand.type();
    return type.isArray()
        && (operand.form() == Form.NAME || type.target().kind() == Type.Kind.CHAR);
  }

  private void checkAgainstNull(Syntax comparison, Syntax pointer, Syntax other) {
    if (!Integer.valueOf(0).equals(other.constant())) {
      return;
    }
    String operator = comparison.token().text();
    if (other.token().kind() == Token.Kind.CHARACTER) {
      reporter.warning(
          CWarning.POINTER_COMPARE,
          comparison.position(),
          "this compares a pointer with a character; put '*' before it to test what it points to");
    } else if (operator.equals("==") || operator.equals("!=")) {
      checkNeverNull(pointer, comparison);
    } else if (other.type().isInteger() && pointer.constant() == null) {
      reporter.warning(
          CWarning.POINTER_COMPARE,
          comparison.position(),
          quote(operator)
              + " compares the pointer with 0; put '*' before it to test what it points to");
    }
  }

  private void checkNeverNull(Syntax pointer, Syntax test) {
    Symbol named = (pointer.form() == Form.ADDRESS ? pointer.first() : pointer).symbol();
    String message;
    if (pointer.position().isInMacro()) {
      return;
    } else if (named != null && named.type.isFunction()) {
      message = quote(named.name) + " is not called here, and its address is never null; add '()'";
    } else if (named != null && pointer.form() == Form.ADDRESS) {
      message = "the address of " + quote(named.name) + " is never null";
    } else if (pointer.type().isArray() && (named != null || pointer.form() == Form.MEMBER)) {
      message = "an array is never null; to test for an empty string, test its element [0]";
    } else {
      return;
    }
    reporter.warning(CWarning.ADDRESS, test.position(), message);
  }

  /**
   * Most signed numbers that meet unsigned ones are indexes, so one must be seen to be negative.
   */
  private void checkSigns(Syntax comparison, Syntax signed, Syntax other) {
    Type.Kind kind = other.type().kind();
    boolean becomesUnsigned =
        !signed.type().isUnsigned()
            && (comparison.value() instanceof Expr.Comparison typed
                ? typed.condition().isUnsigned() && !typed.condition().isEquality()
                : kind == Type.Kind.UNSIGNED && other.form() == Form.SIZEOF);
    if (becomesUnsigned
        && !LiteralLints.isImplicitlyUnsigned(other)
        && (isNegative(signed) || sometimesNegative.contains(signed.symbol()))) {
      reporter.warning(
          CWarning.SIGN_COMPARE,
          comparison.position(),
          "one side is unsigned, so a negative value on the other counts as a large one; cast the unsigned side to int");
    }
  }

  private static boolean isNegative(Syntax expression) {
    Integer value = expression.constant();
    return value != null && value < 0;
  }

  /** Compares a constant with the values that the other side can have. */
  private void checkRange(Syntax comparison) {
    if (!(comparison.value() instanceof Expr.Comparison typed)) {
      return;
    }
    boolean constantFirst = typed.left() instanceof Expr.Constant;
    Syntax bound = constantFirst ? comparison.first() : comparison.last();
    Syntax subject = constantFirst ? comparison.last() : comparison.first();
    if (!(bound.value() instanceof Expr.Constant constant)) {
      return;
    }
    Condition condition = constantFirst ? typed.condition().mirrored() : typed.condition();
    int value = constant.value();
    if (subject.type().isBool() || (Expressions.isTruthValue(subject) && subject.parenthesized())) {
      if (condition.holds(0, value) == condition.holds(1, value)) {
        warnAlways(
            CWarning.TAUTOLOGICAL_COMPARE,
            comparison,
            condition.holds(0, value),
            "a truth value is 0 or 1");
      }
    } else if (condition.isEquality()) {
      checkMask(comparison, subject, value);
    } else if (!hasConstantFromMacro(bound)
        && !isNegative(bound)
        && !LiteralLints.isImplicitlyUnsigned(bound)) {
      int least = condition.isUnsigned() ? 0 : Short.MIN_VALUE;
      boolean outcome = condition.holds(least, value);
      if (outcome == condition.holds((short) (least - 1), value)) {
        String reason =
            !condition.isUnsigned()
                ? "an int has 16 bits, and goes up to 32767"
                : value == 0
                    ? "an unsigned value is never negative"
                    : "an unsigned value goes up to 65535";
        warnAlways(CWarning.TYPE_LIMITS, comparison, outcome, reason);
      }
    }
  }

  /** Finds {@code (x & 4) == 1} and {@code (x | 1) == 0}. */
  private void checkMask(Syntax comparison, Syntax masked, int wanted) {
    boolean clears = masked.is(Form.BINARY, "&");
    if ((clears || masked.is(Form.BINARY, "|"))
        && masked.last().value() instanceof Expr.Constant mask
        && (clears ? wanted & mask.value() : wanted | mask.value()) != wanted) {
      warnAlways(
          CWarning.TAUTOLOGICAL_COMPARE,
          comparison,
          comparison.token().is("!="),
          "nothing " + masked.token().text() + " " + masked.last().constant() + " is " + wanted);
    }
  }

  /** Finds {@code c == 'y' || 'Y'}. */
  private void checkBareConstant(Syntax logical) {
    List<Syntax> operands = logical.operands();
    for (int i = 1; i < operands.size(); i++) {
      Syntax before = operands.get(i - 1);
      Syntax operand = operands.get(i);
      if (operand.form() == Form.CONSTANT
          && requireNonNull(operand.constant()) != 0
          && (!operand.position().isInMacro() || requireNonNull(operand.constant()) != 1)
          && before.is(Form.BINARY, logical.token().is("||") ? "==" : "!=")
          && before.constant() == null
          && before.last().constant() != null) {
        reporter.warning(
            CWarning.TAUTOLOGICAL_COMPARE,
            operand.position(),
            "this constant alone is always true; repeat the comparison, as in x "
                + before.token().text()
                + " a "
                + logical.token().text()
                + " x "
                + before.token().text()
                + " b");
      }
    }
  }

  /** Finds {@code x < 0 && x > 9} and {@code c != 'y' || c != 'n'}. */
  private void checkContradiction(Syntax logical) {
    boolean conjunction = logical.token().is("&&");
    List<Constraint> toGoOn = new ArrayList<>();
    for (Syntax operand : logical.operands()) {
      if (toGoOn.size() == MAX_OPERANDS || Expressions.hasEffect(operand)) {
        return;
      }
      Constraint written = Constraint.of(operand);
      if (written == null || !written.subject().repeatable()) {
        continue;
      }
      Constraint needed = conjunction ? written : written.negated();
      if (!needed.isConsistentWith(List.of())) {
        // It decides the test by itself, and has a warning of its own.
        return;
      }
      if (!needed.isConsistentWith(toGoOn)) {
        warnAlways(
            CWarning.TAUTOLOGICAL_COMPARE,
            logical,
            !conjunction,
            conjunction
                ? "no value passes all its comparisons; did you mean '||'?"
                : "every value passes one of its comparisons; did you mean '&&'?");
        return;
      }
      toGoOn.add(needed);
    }
  }

  private void warnAlways(CWarning kind, Syntax test, boolean outcome, String reason) {
    reporter.warning(kind, test.position(), "this test is always " + outcome + ", as " + reason);
  }
}
