package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the operands of arithmetic, comparison and choice, and folds constants. */
final class Operators {
  private final Conversions conversions;
  private final Reporter reporter;
  private final boolean lccMode;
  private @Nullable Position signedRemainder;

  Operators(Conversions conversions, Reporter reporter, boolean lccMode) {
    this.conversions = conversions;
    this.reporter = reporter;
    this.lccMode = lccMode;
  }

  @Nullable Position signedRemainder() {
    return signedRemainder;
  }

  /** Applies one of {@code + - ~ !}. */
  Expr unary(Token operator, Expr operand) {
    Position at = operator.position();
    Expr zero = new Expr.Constant(Type.INT, 0);
    if (operator.is("!")) {
      return Conversions.compared(Condition.EQUAL, conversions.test(operand, at), zero);
    }
    if (!operand.type().isInteger()) {
      throw reporter.abandon(at, operator.describe() + " cannot be applied to " + operand.type());
    }
    Type type = conversions.promoted(operand);
    return switch (operator.text()) {
      case "-" -> arithmetic(type, Op.SUB, zero, operand);
      case "~" -> arithmetic(type, Op.XOR, operand, new Expr.Constant(type, -1));
      default -> Conversions.retyped(operand, type);
    };
  }

  /** Applies any binary operator but {@code &&} and {@code ||}. */
  Expr binary(String operator, Expr leftOperand, Expr rightOperand, Position at) {
    Expr left = conversions.value(leftOperand, at);
    Expr right = conversions.value(rightOperand, at);
    Type a = left.type();
    Type b = right.type();
    Condition condition = conditionOf(operator);
    if (a.isInteger() && b.isInteger()) {
      return condition == null
          ? integers(operator, left, right, at)
          : Conversions.compared(
              conversions.common(left, right).isUnsigned() ? condition.unsigned() : condition,
              left,
              right);
    }
    if (condition != null && a.isScalar() && b.isScalar()) {
      checkMixed(left, right, at);
      return Conversions.compared(condition.unsigned(), left, right);
    }
    if (a.isPointer() && b.isInteger() && (operator.equals("+") || operator.equals("-"))) {
      return offset(operator.equals("+") ? Op.ADD : Op.SUB, left, right, at);
    }
    if (a.isInteger() && b.isPointer() && operator.equals("+")) {
      return offset(Op.ADD, right, left, at);
    }
    if (a.isPointer() && b.isPointer() && operator.equals("-") && Conversions.pointAlike(a, b)) {
      return distance(left, right, at);
    }
    throw reporter.abandon(at, "'" + operator + "' cannot be applied to " + a + " and " + b);
  }

  static @Nullable Condition conditionOf(String operator) {
    return switch (operator) {
      case "==" -> Condition.EQUAL;
      case "!=" -> Condition.NOT_EQUAL;
      case "<" -> Condition.LESS;
      case "<=" -> Condition.LESS_OR_EQUAL;
      case ">" -> Condition.GREATER;
      case ">=" -> Condition.GREATER_OR_EQUAL;
      default -> null;
    };
  }

  private Expr integers(String operator, Expr left, Expr right, Position at) {
    boolean shift = operator.equals("<<") || operator.equals(">>");
    Type type = shift ? conversions.promoted(left) : conversions.common(left, right);
    boolean unsigned = type.isUnsigned();
    Op op =
        switch (operator) {
          case "+" -> Op.ADD;
          case "-" -> Op.SUB;
          case "*" -> Op.MUL;
          case "/" -> unsigned ? Op.UDIV : Op.DIV;
          case "%" -> unsigned ? Op.MOD : Op.REM;
          case "&" -> Op.AND;
          case "|" -> Op.OR;
          case "^" -> Op.XOR;
          case "<<" -> Op.SHL;
          default -> unsigned ? Op.SHR : Op.SAR;
        };
    if (op.isDivision() && Conversions.isNull(right)) {
      reporter.warning(at, "division by zero");
      return new Expr.Binary(type, op, left, right);
    }
    if (shift && right instanceof Expr.Constant count && (count.value() & ~15) != 0) {
      reporter.warning(
          at, "a shift by " + count.value() + " is outside 0 to 15, the bits of a word");
    }
    if (!(left instanceof Expr.Constant a && right instanceof Expr.Constant b)) {
      op = atRunTime(op, right, at);
    } else if (!unsigned) {
      checkOverflow(op, a.value(), b.value(), at);
    }
    return arithmetic(type, op, left, right);
  }

  /** {@code 60 * 1000} looks harmless to anyone who is used to 32 bits. */
  private void checkOverflow(Op op, int a, int b, Position at) {
    int exact = op == Op.ADD ? a + b : op == Op.SUB ? a - b : op == Op.MUL ? a * b : 0;
    if (exact != (short) exact) {
      reporter.warning(
          at,
          "the result, " + exact + ", does not fit in a 16-bit int, and becomes " + (short) exact);
    }
  }

  /** lcc folds constants by C's rules, but leaves the rest to a bare DIV or MOD. */
  private Op atRunTime(Op op, Expr divisor, Position at) {
    if (op == Op.REM && lccMode) {
      return Op.MOD;
    }
    if (op == Op.REM && signedRemainder == null) {
      signedRemainder = at;
    }
    boolean isShift =
        divisor instanceof Expr.Constant constant && Op.isPowerOfTwo(constant.value());
    return op == Op.UDIV && lccMode && !isShift ? Op.DIV : op;
  }

  private static Expr arithmetic(Type type, Op op, Expr left, Expr right) {
    if (left instanceof Expr.Constant a && right instanceof Expr.Constant b) {
      return new Expr.Constant(type, op.apply(a.value(), b.value()));
    }
    return new Expr.Binary(type, op, left, right);
  }

  private Expr offset(Op op, Expr pointer, Expr index, Position at) {
    Expr.Constant stride = stride(pointer, at);
    Expr words = stride.value() == 1 ? index : arithmetic(Type.INT, Op.MUL, index, stride);
    return arithmetic(pointer.type().unqualified(), op, pointer, words);
  }

  private Expr distance(Expr left, Expr right, Position at) {
    Expr.Constant stride = stride(left, at);
    Expr words = arithmetic(Type.INT, Op.SUB, left, right);
    return stride.value() == 1 ? words : arithmetic(Type.INT, Op.DIV, words, stride);
  }

  private Expr.Constant stride(Expr pointer, Position at) {
    Type target = pointer.type().target();
    if (!target.isComplete() && !target.isVoid()) {
      throw reporter.abandon(
          at,
          "arithmetic on "
              + pointer.type()
              + " needs the size of "
              + target
              + ", which is not known");
    }
    return new Expr.Constant(Type.INT, (short) target.size());
  }

  private void checkMixed(Expr left, Expr right, Position at) {
    boolean alike =
        left.type().isPointer()
            && right.type().isPointer()
            && Conversions.pointAlike(left.type(), right.type());
    if (!alike && !Conversions.isNull(left) && !Conversions.isNull(right)) {
      reporter.warning(at, left.type() + " and " + right.type() + " are mixed without a cast");
    }
  }

  /** Joins tested values with {@code &&}, or with {@code ||}. */
  static Expr logical(boolean conjunction, List<Expr> operands) {
    for (Expr operand : operands) {
      if (!(operand instanceof Expr.Constant constant)) {
        return new Expr.Logical(Type.INT, conjunction, operands);
      }
      if ((constant.value() != 0) != conjunction) {
        return new Expr.Constant(Type.INT, conjunction ? 0 : 1);
      }
    }
    return new Expr.Constant(Type.INT, conjunction ? 1 : 0);
  }

  Expr conditional(Expr test, Expr thenOperand, Expr otherwiseOperand, Position at) {
    Expr then = conversions.value(thenOperand, at);
    Expr otherwise = conversions.value(otherwiseOperand, at);
    Type type = typeOfChoice(then, otherwise, at);
    if (test instanceof Expr.Constant constant) {
      return Conversions.retyped(constant.value() != 0 ? then : otherwise, type);
    }
    return new Expr.Conditional(type, test, then, otherwise);
  }

  private Type typeOfChoice(Expr then, Expr otherwise, Position at) {
    Type a = then.type().unqualified();
    Type b = otherwise.type().unqualified();
    if (a.isInteger() && b.isInteger()) {
      return conversions.common(then, otherwise);
    }
    if (a.isScalar() && b.isScalar()) {
      checkMixed(then, otherwise, at);
      boolean second =
          b.isPointer()
              && (!a.isPointer()
                  || Conversions.isNull(then)
                  || (b.target().isVoid() && !Conversions.isNull(otherwise)));
      return second ? b : a;
    }
    if (a.isVoid() || b.isVoid()) {
      return Type.VOID;
    }
    if (!a.isCompatibleWith(b)) {
      throw reporter.abandon(at, "the two sides of ':' have different types, " + a + " and " + b);
    }
    return a;
  }
}
