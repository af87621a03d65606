package dev.plover.lc4.c.generated;

import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * Keeps operands in range. A program is evaluated before it is written, so a guard appears in the
 * text only where it changed a value, and the compiler sees the plain form everywhere else.
 */
final class Guards {
  private Guards() {}

  static Expression index(Expression index, int length) {
    return guard(
        index,
        value -> (value & 0xFFFF) % length,
        text -> "((unsigned)" + text + " % " + length + ")");
  }

  static Expression shiftCount(Expression count) {
    return guard(count, value -> value & 15, text -> "(" + text + " & 15)");
  }

  static Expression divisor(Expression divisor) {
    String type = divisor.integer().promoted().name();
    return guard(
        divisor, value -> value == 0 ? 1 : value, text -> "((" + type + ")nonzero(" + text + "))");
  }

  private static Expression guard(
      Expression operand, IntUnaryOperator repair, UnaryOperator<String> repairText) {
    boolean[] needed = {false};
    return new Expression(
        operand.type(),
        operand.precedence(),
        () -> needed[0] ? repairText.apply(operand.at(Expression.UNARY)) : operand.text().get(),
        run -> {
          int value = operand.evaluate(run);
          int repaired = repair.applyAsInt(value);
          needed[0] |= repaired != value;
          return repaired;
        });
  }
}
