package dev.plover.lc4.c.semantics;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Structure;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the typed tree of an expression, one operator at a time: checks the operands, scales
 * pointer arithmetic and folds constants.
 */
public final class TypeChecker {
  private final Conversions conversions;
  private final Reporter reporter;
  private final boolean lccMode;

  public TypeChecker(Reporter reporter, boolean lccMode) {
    this.conversions = new Conversions(reporter, lccMode);
    this.reporter = reporter;
    this.lccMode = lccMode;
  }

  public Conversions conversions() {
    return conversions;
  }

  /** Applies one of {@code + - ~ !}. */
  public Expr unary(Token operator, Expr operand) {
    Position at = operator.position();
    Expr zero = new Expr.Constant(Type.INT, 0);
    if (operator.is("!")) {
      return Conversions.compared(Condition.EQUAL, conversions.condition(operand, at), zero);
    }
    if (!operand.type().isInteger()) {
      throw reporter.abandon(
          CError.INVALID_OPERAND,
          at,
          operator.describe() + " cannot be applied to " + operand.type());
    }
    Type type = conversions.promoted(operand);
    return switch (operator.text()) {
      case "-" -> arithmetic(type, Op.SUB, zero, operand);
      case "~" -> arithmetic(type, Op.XOR, operand, new Expr.Constant(type, -1));
      default -> Conversions.retyped(operand, type);
    };
  }

  /** Applies any binary operator but {@code &&} and {@code ||}. */
  public Expr binary(String operator, Expr leftOperand, Expr rightOperand, Position at) {
    Expr left = conversions.rvalue(leftOperand, at);
    Expr right = conversions.rvalue(rightOperand, at);
    Type a = left.type();
    Type b = right.type();
    Condition condition = Condition.of(operator);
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
    if (a.isPointer()
        && b.isPointer()
        && operator.equals("-")
        && Conversions.haveCompatibleTargets(a, b)) {
      return distance(left, right, at);
    }
    throw reporter.abandon(
        CError.INVALID_OPERAND, at, "'" + operator + "' cannot be applied to " + a + " and " + b);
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
      reporter.warning(CWarning.DIV_BY_ZERO, at, "division by zero");
      return new Expr.Binary(type, op, left, right);
    }
    if (shift && right instanceof Expr.Constant count && (count.value() & ~15) != 0) {
      reporter.warning(
          CWarning.SHIFT_COUNT_OVERFLOW,
          at,
          "a shift by " + count.value() + " is outside 0 to 15, the bits of a word");
    }
    if (!(left instanceof Expr.Constant a && right instanceof Expr.Constant b)) {
      op = atRunTime(op, right);
      if (op == Op.REM) {
        return new Expr.Binary(type, op, left, right, at);
      }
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
          CWarning.OVERFLOW,
          at,
          "the result, " + exact + ", does not fit in a 16-bit int, and becomes " + (short) exact);
    }
  }

  /** lcc folds constants by C's rules, but leaves the rest to a bare DIV or MOD. */
  private Op atRunTime(Op op, Expr divisor) {
    if (op == Op.REM && lccMode) {
      return Op.MOD;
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
    checkMixed(left, right, at);
    Expr.Constant stride = stride(left, at);
    Expr words = arithmetic(Type.INT, Op.SUB, left, right);
    return stride.value() == 1 ? words : arithmetic(Type.INT, Op.DIV, words, stride);
  }

  private Expr.Constant stride(Expr pointer, Position at) {
    Type target = pointer.type().target();
    if (!target.isComplete() && !target.isVoid()) {
      throw reporter.abandon(
          CError.INCOMPLETE_TYPE,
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
            && Conversions.haveCompatibleTargets(left.type(), right.type())
            && (lccMode || !Conversions.pointToDifferentIntegers(left.type(), right.type()));
    if (!alike && !Conversions.isNull(left) && !Conversions.isNull(right)) {
      reporter.warning(
          CWarning.INCOMPATIBLE_POINTER_TYPES,
          at,
          left.type() + " and " + right.type() + " are mixed without a cast");
    }
  }

  /** Joins tested values with {@code &&}, or with {@code ||}. */
  public static Expr logical(boolean conjunction, List<Expr> operands) {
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

  public Expr conditional(Expr test, Expr thenOperand, Expr otherwiseOperand, Position at) {
    Expr then = conversions.rvalue(thenOperand, at);
    Expr otherwise = conversions.rvalue(otherwiseOperand, at);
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
      throw reporter.abandon(
          CError.INVALID_OPERAND,
          at,
          "the two sides of ':' have different types, " + a + " and " + b);
    }
    return a;
  }

  public Expr addressOf(Expr object, Position at) {
    if (!isLvalue(object)) {
      throw reporter.abandon(
          CError.NOT_ADDRESSABLE, at, "'&' needs a variable or other object, not a computed value");
    }
    if (isBitField(object)) {
      throw reporter.abandon(CError.NOT_ADDRESSABLE, at, "a bit-field has no address");
    }
    if (object instanceof Expr.Variable variable && variable.symbol().register) {
      reporter.warning(
          CWarning.PEDANTIC,
          at,
          Reporter.quote(variable.symbol().name) + " is 'register', so C gives it no address");
    }
    return Conversions.addressOf(object, object.type().pointer());
  }

  public Expr dereference(Expr operand, Position at) {
    Expr pointer = conversions.rvalue(operand, at);
    if (!pointer.type().isPointer()) {
      throw reporter.abandon(
          CError.INVALID_OPERAND, at, "'*' needs a pointer, not " + pointer.type());
    }
    return new Expr.Dereference(pointer.type().target(), pointer);
  }

  public Expr subscript(Expr array, Expr index, Position at) {
    Type a = array.type().decayed();
    Type b = index.type().decayed();
    if (!(a.isPointer() && b.isInteger()) && !(a.isInteger() && b.isPointer())) {
      throw reporter.abandon(
          CError.INVALID_OPERAND,
          at,
          "'[]' needs an array or pointer and an integer, not "
              + array.type()
              + " and "
              + index.type());
    }
    return dereference(binary("+", array, index, at), at);
  }

  /** Applies {@code .} or {@code ->}. */
  public Expr member(Expr operand, Token operator, Token name) {
    Position at = operator.position();
    Type type = operand.type().decayed();
    boolean pointsToStruct = type.isPointer() && type.target().isStruct();
    if (operator.is("->") ? !pointsToStruct : !type.isStruct()) {
      String advice = pointsToStruct ? "; use '->'" : type.isStruct() ? "; use '.'" : "";
      throw reporter.abandon(
          CError.INVALID_OPERAND,
          at,
          operator.describe() + " cannot be applied to " + operand.type() + advice);
    }
    Expr object = conversions.rvalue(pointsToStruct ? dereference(operand, at) : operand, at);
    while (true) {
      Structure structure = object.type().structure();
      Member member = structure.members().get(memberIndex(structure, name));
      object =
          new Expr.MemberAccess(
              member.type().qualified(object.type().qualifiers()), object, member);
      if (!member.name().isEmpty()) {
        return object;
      }
    }
  }

  public int memberIndex(Structure structure, Token name) {
    int index = structure.indexOf(name.text());
    if (index < 0) {
      String advice = reporter.hasRoom() ? Spelling.didYouMean(name.text(), structure.names()) : "";
      throw reporter.abandon(
          CError.UNKNOWN_MEMBER,
          name.position(),
          Type.of(structure) + " has no member " + name.describe() + advice);
    }
    return index;
  }

  public Expr assignment(Expr target, Expr value, Position at) {
    checkModifiable(target, at);
    Type type = target.type().unqualified();
    return new Expr.Assignment(
        type, target, conversions.assigned(value, type, at, "the assignment"));
  }

  public Expr compoundAssignment(
      String operator, Expr target, Expr operand, boolean postfix, Position at) {
    checkModifiable(target, at);
    Type type = target.type().unqualified();
    Expr old = new Expr.OldValue(type.isInteger() ? conversions.promoted(target) : type);
    Expr value = binary(operator, old, operand, at);
    return new Expr.CompoundAssignment(
        type, target, conversions.assigned(value, type, at, "the assignment"), postfix);
  }

  private void checkModifiable(Expr target, Position at) {
    Type type = target.type();
    String name =
        target instanceof Expr.Variable variable && !variable.symbol().name.isEmpty()
            ? Reporter.quote(variable.symbol().name)
            : "this";
    if (type.isArray()) {
      throw reporter.abandon(
          CError.NOT_ASSIGNABLE,
          at,
          "an array cannot be assigned to; copy its elements one by one");
    }
    if (!isLvalue(target) || !type.isComplete()) {
      throw reporter.abandon(
          CError.NOT_ASSIGNABLE,
          at,
          name + " cannot be assigned to, as it is not a variable or other object");
    }
    if (type.isConst() || (type.isStruct() && type.structure().hasConstMember())) {
      throw reporter.abandon(
          CError.NOT_ASSIGNABLE, at, name + " cannot be assigned to, as it is const");
    }
  }

  public Expr call(Expr callee, List<Expr> arguments, List<Position> positions, Position at) {
    String name =
        callee instanceof Expr.Variable variable
            ? Reporter.quote(variable.symbol().name)
            : "the function";
    Type pointer = callee.type().decayed();
    if (!pointer.isPointer() || !pointer.target().isFunction()) {
      throw reporter.abandon(
          CError.NOT_A_FUNCTION, at, "only a function can be called, not " + callee.type());
    }
    Signature signature = pointer.target().signature();
    int wanted = signature.parameters().size();
    if (signature.prototype()
        && (arguments.size() < wanted || (arguments.size() > wanted && !signature.variadic()))) {
      throw reporter.abandon(
          CError.ARGUMENT_COUNT,
          at,
          name
              + " takes "
              + (signature.variadic() ? "at least " : "")
              + wanted
              + (wanted == 1 ? " argument" : " arguments")
              + " but is given "
              + arguments.size());
    }
    List<Expr> converted = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = conversions.rvalue(arguments.get(i), positions.get(i));
      if (argument.type().isVoid()) {
        throw reporter.abandon(
            CError.INCOMPATIBLE_TYPES, positions.get(i), "an argument cannot be void");
      }
      converted.add(
          i < wanted
              ? conversions.assigned(
                  argument,
                  signature.parameters().get(i),
                  positions.get(i),
                  "argument " + (i + 1) + " of " + name)
              : argument);
    }
    Expr call = new Expr.Call(pointer.target().target(), conversions.rvalue(callee, at), converted);
    return conversions.rvalue(call, at);
  }

  public static boolean isBitField(Expr expression) {
    return expression instanceof Expr.MemberAccess selection && selection.member().isBitField();
  }

  private static boolean isLvalue(Expr expression) {
    return expression instanceof Expr.MemberAccess selection
        ? isLvalue(selection.object())
        : expression instanceof Expr.Variable
            || expression instanceof Expr.Dereference
            || expression instanceof Expr.CompoundLiteral;
  }
}
