package dev.plover.lc4.c.generated;

import java.util.EnumSet;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** C's binary operators on integers, as exact arithmetic on numbers. */
enum Operator {
  ADD("+", 12, (a, b) -> a + b),
  SUBTRACT("-", 12, (a, b) -> a - b),
  MULTIPLY("*", 13, (a, b) -> a * b),
  DIVIDE("/", 13, (a, b) -> a / b),
  REMAINDER("%", 13, (a, b) -> a % b),
  LEFT("<<", 11, (a, b) -> a << b),
  RIGHT(">>", 11, (a, b) -> a >> b),
  AND("&", 8, (a, b) -> a & b),
  XOR("^", 7, (a, b) -> a ^ b),
  OR("|", 6, (a, b) -> a | b),
  LESS("<", 10, (a, b) -> a < b ? 1 : 0),
  AT_MOST("<=", 10, (a, b) -> a <= b ? 1 : 0),
  GREATER(">", 10, (a, b) -> a > b ? 1 : 0),
  AT_LEAST(">=", 10, (a, b) -> a >= b ? 1 : 0),
  EQUAL("==", 9, (a, b) -> a == b ? 1 : 0),
  UNEQUAL("!=", 9, (a, b) -> a != b ? 1 : 0);

  static final List<Operator> ARITHMETIC = List.copyOf(EnumSet.range(ADD, OR));
  static final List<Operator> COMPARISONS = List.copyOf(EnumSet.range(LESS, UNEQUAL));

  final String symbol;
  final int precedence;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
  final IntBinaryOperator exact;

  Operator(String symbol, int precedence, IntBinaryOperator exact) {
    this.symbol = symbol;
    this.precedence = precedence;
    this.exact = exact;
  }

  boolean shifts() {
    return this == LEFT || this == RIGHT;
  }

  boolean divides() {
    return this == DIVIDE || this == REMAINDER;
  }
}
