package dev.plover.lc4.c.generated;

/** One use of an operator, with its right operand. If it ever overflows, it is written unsigned. */
final class Operation {
  private final Operator operator;
  private final CType.Int operands;
  private final Expression right;
  private boolean overflowed;

  Operation(Operator operator, CType.Int left, Expression right) {
    this.operator = operator;
    this.operands = operator.shifts() ? left.promoted() : left.commonWith(right.integer());
    this.right =
        operator.shifts()
            ? Guards.shiftCount(right)
            : operator.divides() ? Guards.divisor(right) : right;
  }

  CType.Int type() {
    return Operator.COMPARISONS.contains(operator) ? Types.INT : operands;
  }

  boolean overflowed() {
    return overflowed;
  }

  String right(int precedence) {
    return overflowed ? "(unsigned)" + right.at(Expression.UNARY) : right.at(precedence);
  }

  int apply(int left, Run run) {
    int a = operands.convert(left);
    int b = operands.convert(right.evaluate(run));
    Run.require(!(operator.divides() && a == Short.MIN_VALUE && b == -1));
    int exact = operator.exact.applyAsInt(a, b);
    int result = type().convert(exact);
    // C89 defines a left shift by its bits, whatever the sign.
    overflowed |= operands.signed() && result != exact && !operator.shifts();
    return result;
  }
}
