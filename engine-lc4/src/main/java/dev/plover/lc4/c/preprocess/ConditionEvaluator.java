package dev.plover.lc4.c.preprocess;

import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Reporter;

/** Evaluates the condition of {@code #if}, in 64 bits as other preprocessors do. */
final class ConditionEvaluator {
  private record Value(long bits, boolean unsigned) {
    static Value of(boolean truth) {
      return new Value(truth ? 1 : 0, false);
    }

    boolean isTrue() {
      return bits != 0;
    }
  }

  private final MacroExpander tokens;
  private final MacroTable macros;
  private final Reporter reporter;
  private Token token;
  private int depth;

  ConditionEvaluator(MacroExpander tokens, MacroTable macros, Reporter reporter) {
    this.tokens = tokens;
    this.macros = macros;
    this.reporter = reporter;
    this.token = tokens.next();
  }

  boolean evaluate() {
    try {
      Value value = conditional(true);
      if (!token.isEnd()) {
        throw unexpected("an operator");
      }
      return value.isTrue();
    } finally {
      // Reading to the end re-enables any macro that an error left half expanded.
      while (!token.isEnd()) {
        token = tokens.nextUnexpanded();
      }
    }
  }

  // conditional = binary ("?" conditional ":" conditional)?
  /** An operand is not {@code live} if short-circuiting skips it; then it may divide by zero. */
  private Value conditional(boolean live) {
    Value test = binary(1, live);
    if (!token.is("?")) {
      return test;
    }
    descend();
    Value then = conditional(live && test.isTrue());
    expect(":");
    Value otherwise = conditional(live && !test.isTrue());
    depth--;
    return new Value(
        test.isTrue() ? then.bits : otherwise.bits, then.unsigned || otherwise.unsigned);
  }

  // binary = unary (binary-operator unary)*, by precedence climbing
  private Value binary(int precedence, boolean live) {
    Value left = unary(live);
    while (token.precedence() >= precedence) {
      Token operator = token;
      token = tokens.next();
      boolean decided = operator.is(left.isTrue() ? "||" : "&&");
      Value right = binary(operator.precedence() + 1, live && !decided);
      if (right.isTrue() || !(operator.is("/") || operator.is("%"))) {
        left = apply(operator.text(), left, right);
      } else if (live) {
        throw reporter.abandon(
            CError.INVALID_IF_EXPRESSION, operator.position(), "division by zero in #if");
      }
    }
    return left;
  }

  private static Value apply(String operator, Value left, Value right) {
    long a = left.bits;
    long b = right.bits;
    boolean unsigned = left.unsigned || right.unsigned;
    int order = unsigned ? Long.compareUnsigned(a, b) : Long.compare(a, b);
    return switch (operator) {
      case "||" -> Value.of(a != 0 || b != 0);
      case "&&" -> Value.of(a != 0 && b != 0);
      case "==" -> Value.of(order == 0);
      case "!=" -> Value.of(order != 0);
      case "<" -> Value.of(order < 0);
      case ">" -> Value.of(order > 0);
      case "<=" -> Value.of(order <= 0);
      case ">=" -> Value.of(order >= 0);
      case "<<" -> new Value(a << b, left.unsigned);
      case ">>" -> new Value(left.unsigned ? a >>> b : a >> b, left.unsigned);
      case "|" -> new Value(a | b, unsigned);
      case "^" -> new Value(a ^ b, unsigned);
      case "&" -> new Value(a & b, unsigned);
      case "+" -> new Value(a + b, unsigned);
      case "-" -> new Value(a - b, unsigned);
      case "*" -> new Value(a * b, unsigned);
      case "/" -> new Value(unsigned ? Long.divideUnsigned(a, b) : a / b, unsigned);
      default -> new Value(unsigned ? Long.remainderUnsigned(a, b) : a % b, unsigned);
    };
  }

  // unary = ("!" | "~" | "-" | "+") unary | "(" conditional ")" | defined | name | number |
  // character
  private Value unary(boolean live) {
    Token first = token;
    if (first.is("(")) {
      descend();
      Value inner = conditional(live);
      expect(")");
      depth--;
      return inner;
    }
    if (first.is("!") || first.is("~") || first.is("-") || first.is("+")) {
      descend();
      Value operand = unary(live);
      depth--;
      return switch (first.text()) {
        case "!" -> Value.of(!operand.isTrue());
        case "~" -> new Value(~operand.bits, operand.unsigned);
        case "-" -> new Value(-operand.bits, operand.unsigned);
        default -> operand;
      };
    }
    Value value =
        switch (first.kind()) {
          case NAME -> Value.of(first.is("defined") && defined());
          case CHARACTER -> new Value(Literals.character(first, reporter), false);
          case NUMBER -> {
            Literals.IntegerConstant constant = Literals.number(first, reporter);
            yield new Value(constant.value(), constant.unsigned() || constant.value() < 0);
          }
          default -> throw unexpected("a value");
        };
    token = tokens.next();
    return value;
  }

  // defined = "defined" (name | "(" name ")")
  private boolean defined() {
    token = tokens.nextUnexpanded();
    boolean parenthesized = token.is("(");
    if (parenthesized) {
      token = tokens.nextUnexpanded();
    }
    if (!token.isName()) {
      throw unexpected("a macro's name");
    }
    boolean defined = macros.isDefined(token.text());
    if (parenthesized) {
      token = tokens.nextUnexpanded();
      if (!token.is(")")) {
        throw unexpected("')'");
      }
    }
    return defined;
  }

  private void descend() {
    reporter.checkNesting(++depth, token.position(), "expressions");
    token = tokens.next();
  }

  private void expect(String punctuator) {
    if (!token.is(punctuator)) {
      throw unexpected("'" + punctuator + "'");
    }
    token = tokens.next();
  }

  private ParseException unexpected(String wanted) {
    String found = token.isEnd() ? "the end of the line" : token.describe();
    return reporter.abandon(
        CError.INVALID_IF_EXPRESSION,
        token.position(),
        "expected " + wanted + " in #if, but found " + found);
  }
}
