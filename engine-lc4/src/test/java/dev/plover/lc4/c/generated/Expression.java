package dev.plover.lc4.c.generated;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** An expression, as C text and as Java that computes it. A structure's value is its address. */
record Expression(CType type, int precedence, Supplier<String> text, ToIntFunction<Run> meaning) {
  static final int COMMA = 1;
  static final int ASSIGNMENT = 2;
  static final int CONDITIONAL = 3;
  static final int UNARY = 14;
  static final int POSTFIX = 15;

  static Expression of(int value) {
    String text = value == Short.MIN_VALUE ? "(-32767 - 1)" : Integer.toString(value);
    return literal(Types.INT, value, text);
  }

  static Expression literal(CType.Int type, int value, String text) {
    return new Expression(type, value < 0 ? UNARY : POSTFIX, () -> text, run -> value);
  }

  int evaluate(Run run) {
    return meaning.applyAsInt(run);
  }

  boolean holds(Run run) {
    return evaluate(run) != 0;
  }

  CType.Int integer() {
    return (CType.Int) type;
  }

  /** Returns the text, in parentheses only if it binds more loosely than its context needs. */
  String at(int needed) {
    return precedence < needed ? "(" + text.get() + ")" : text.get();
  }

  Expression apply(Operator operator, Expression right) {
    Operation operation = new Operation(operator, integer(), right);
    return new Expression(
        operation.type(),
        operator.precedence,
        () -> {
          String plain =
              at(operator.precedence)
                  + " "
                  + operator.symbol
                  + " "
                  + operation.right(operator.precedence + 1);
          return operation.overflowed() ? "(int)(" + plain + ")" : plain;
        },
        run -> operation.apply(evaluate(run), run));
  }

  Expression negate() {
    CType.Int result = integer().promoted();
    return prefixed(
        "- ",
        result,
        value -> {
          Run.require(!result.signed() || result.convert(value) != Short.MIN_VALUE);
          return -value;
        });
  }

  Expression complement() {
    return prefixed("~", integer().promoted(), value -> ~value);
  }

  Expression promote() {
    return prefixed("+ ", integer().promoted(), value -> value);
  }

  Expression not() {
    return prefixed("!", Types.INT, value -> value == 0 ? 1 : 0);
  }

  Expression cast(CType.Int to) {
    return prefixed("(" + to.name() + ")", to, value -> value);
  }

  private Expression prefixed(String prefix, CType.Int result, IntUnaryOperator function) {
    return new Expression(
        result,
        UNARY,
        () -> prefix + at(UNARY),
        run -> result.convert(function.applyAsInt(evaluate(run))));
  }

  Expression and(Expression right) {
    return new Expression(
        Types.INT,
        5,
        () -> at(5) + " && " + right.at(6),
        run -> holds(run) && right.holds(run) ? 1 : 0);
  }

  Expression or(Expression right) {
    return new Expression(
        Types.INT,
        4,
        () -> at(4) + " || " + right.at(5),
        run -> holds(run) || right.holds(run) ? 1 : 0);
  }

  /** The comma operator. Compilers differ on whether its result is still a bit-field. */
  Expression then(Expression next) {
    Expression last =
        next.type instanceof CType.Int integer && integer.isBitField() ? next.promote() : next;
    return new Expression(
        last.type,
        COMMA,
        () -> at(COMMA) + ", " + last.at(ASSIGNMENT),
        run -> {
          evaluate(run);
          return last.evaluate(run);
        });
  }

  Expression choose(Expression yes, Expression no) {
    CType result =
        yes.type instanceof CType.Int integer ? integer.commonWith(no.integer()) : yes.type;
    return new Expression(
        result,
        CONDITIONAL,
        () -> at(CONDITIONAL + 1) + " ? " + yes.at(COMMA) + " : " + no.at(CONDITIONAL),
        run -> {
          int value = (holds(run) ? yes : no).evaluate(run);
          return result instanceof CType.Int integer ? integer.convert(value) : value;
        });
  }

  /** Moves a pointer on by up to {@code most} elements. */
  Expression advance(Expression index, int most) {
    CType.Pointer pointer = (CType.Pointer) type;
    Expression safe = Guards.index(index, most + 1);
    int sum = Operator.ADD.precedence;
    return new Expression(
        new CType.Pointer(pointer.target(), pointer.span() - most, pointer.level()),
        sum,
        () -> at(sum) + " + " + safe.at(sum + 1),
        run -> evaluate(run) + safe.evaluate(run) * pointer.target().size());
  }

  /** Subtracts or compares two pointers. */
  Expression relate(Operator operator, Expression other) {
    int stride = operator == Operator.SUBTRACT ? ((CType.Pointer) type).target().size() : 1;
    return new Expression(
        Types.INT,
        operator.precedence,
        () ->
            at(operator.precedence)
                + " "
                + operator.symbol
                + " "
                + other.at(operator.precedence + 1),
        run -> operator.exact.applyAsInt(evaluate(run), other.evaluate(run)) / stride);
  }

  /** Selects from a structure that may be no lvalue. */
  Expression member(int index) {
    return new Place(type, POSTFIX, () -> at(POSTFIX), meaning, null, 0).member(index).value();
  }
}
