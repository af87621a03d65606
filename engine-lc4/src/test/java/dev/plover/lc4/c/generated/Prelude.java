package dev.plover.lc4.c.generated;

import java.util.List;

/** The functions that every generated program begins with, and what they compute. */
final class Prelude {
  static final String TEXT =
      """
      #include <stdarg.h>
      void lc4_putc(int c);
      void show(unsigned word) {
      int shift;
      for (shift = 12; shift >= 0; shift -= 4) lc4_putc("0123456789abcdef"[word >> shift & 15]);
      lc4_putc(10);
      }
      static unsigned noted;
      static int note(int value) { noted += value; return value; }
      static int nonzero(int value) { return value ? value : 1; }
      static unsigned fold(int count, ...) {
      unsigned sum = 0;
      va_list rest;
      va_start(rest, count);
      while (count--) sum = 3 * sum + va_arg(rest, unsigned);
      va_end(rest);
      return sum;
      }
      """;

  static final Expression NOTED =
      new Expression(Types.UNSIGNED, Expression.POSTFIX, () -> "noted", run -> run.noted & 0xFFFF);

  private Prelude() {}

  static Statement show(Expression value) {
    return new Statement(
        () -> "show(" + value.at(Expression.ASSIGNMENT) + ");\n",
        run -> {
          String digits = Integer.toHexString(0x10000 | (value.evaluate(run) & 0xFFFF));
          run.output.append(digits, 1, 5).append('\n');
          return Statement.ONWARDS;
        });
  }

  /** A side effect that shows how often it happened, though not when. */
  static Expression note(Expression operand) {
    return new Expression(
        Types.INT,
        Expression.POSTFIX,
        () -> "note(" + operand.at(Expression.ASSIGNMENT) + ")",
        run -> {
          int value = (short) operand.evaluate(run);
          run.noted += value;
          return value;
        });
  }

  static Expression fold(List<Expression> operands) {
    List<Expression> words = operands.stream().map(each -> each.cast(Types.UNSIGNED)).toList();
    return new Expression(
        Types.UNSIGNED,
        Expression.POSTFIX,
        () -> "fold(" + words.size() + ", " + Routine.textOf(words) + ")",
        run ->
            words.stream()
                    .mapToInt(word -> word.evaluate(run))
                    .reduce(0, (sum, word) -> 3 * sum + word)
                & 0xFFFF);
  }
}
