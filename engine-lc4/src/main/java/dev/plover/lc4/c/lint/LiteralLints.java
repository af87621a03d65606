package dev.plover.lc4.c.lint;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.types.Type;

/**
 * Finds decimal constants from 32768 to 65535 that are used as signed numbers. They are unsigned
 * here, where on a larger machine they are ints. That matters only beside a signed value, so {@code
 * unsigned n = 40000} passes.
 */
final class LiteralLints {
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final boolean lccMode;
  private final Reporter reporter;

  LiteralLints(boolean lccMode, Reporter reporter) {
    this.lccMode = lccMode;
    this.reporter = reporter;
  }

  static boolean isImplicitlyUnsigned(Syntax expression) {
    String text = expression.token().text();
    return expression.form() == Form.CONSTANT
        && expression.type().isUnsigned()
        && text.length() == "65535".length()
        && DIGIT.matchesAllOf(text)
        && Integer.valueOf(text).equals(expression.constant());
  }

  void check(Evaluation evaluation) {
    Syntax expression = evaluation.syntax();
    Token operator = expression.token();
    if (expression.is(Form.UNARY, "-") && expression.type().isUnsigned()) {
      warnOf(expression.first(), "negating it gives another positive number");
    } else if (expression.is(Form.ASSIGNMENT, "=")) {
      checkStored(expression.first().type(), expression.last());
    } else if (expression.isComparison()
        || (expression.form() == Form.BINARY && (operator.is("/") || operator.is("%")))) {
      checkBeside(expression.first(), expression.last(), operator);
      checkBeside(expression.last(), expression.first(), operator);
    }
  }

  /** Programs for lcc keep colors in ints. */
  void checkStored(Type target, Syntax value) {
    if (!lccMode && target.isInteger() && !target.isUnsigned() && isImplicitlyUnsigned(value)) {
      warnOf(
          value,
          "as " + target.unqualified() + " it is " + requireNonNull(value.constant()).shortValue());
    }
  }

  private void checkBeside(Syntax literal, Syntax other, Token operator) {
    Integer value = other.constant();
    if (other.type().isInteger() && !other.type().isUnsigned() && (value == null || value < 0)) {
      warnOf(literal, operator.describe() + " takes a negative value beside it for a large one");
    }
  }

  private void warnOf(Syntax literal, String consequence) {
    if (isImplicitlyUnsigned(literal)) {
      reporter.warning(
          CWarning.IMPLICITLY_UNSIGNED_LITERAL,
          literal.position(),
          literal.token().text()
              + " is too large for a 16-bit int, so it is unsigned, and "
              + consequence
              + "; add U to it if that is meant");
    }
  }
}
