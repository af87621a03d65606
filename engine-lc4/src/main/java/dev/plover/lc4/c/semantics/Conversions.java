package dev.plover.lc4.c.semantics;

import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.LibraryAdvice;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.StaticValue;
import dev.plover.lc4.c.types.Type;

/** C's rules for using a value of one type as another. */
public final class Conversions {
  private final Reporter reporter;
  private final boolean lccMode;

  Conversions(Reporter reporter, boolean lccMode) {
    this.reporter = reporter;
    this.lccMode = lccMode;
  }

  /** Returns an expression as an operand: an array or function becomes its address. */
  public Expr rvalue(Expr expression, Position at) {
    Type type = expression.type();
    if (type.isArray() || type.isFunction()) {
      return addressOf(expression, type.decayed());
    }
    if (type.isStruct() && !type.isComplete()) {
      throw reporter.abandon(CError.INCOMPLETE_TYPE, at, type + " is declared but not defined");
    }
    return expression;
  }

  static Expr addressOf(Expr object, Type pointer) {
    if (object instanceof Expr.Variable variable) {
      variable.symbol().addressTaken = true;
    }
    Expr address = new Expr.AddressOf(pointer, object);
    // The usual offsetof takes the address of a member at address zero, and must be a constant.
    StaticValue known = StaticValue.of(address);
    return known != null && known.base() == null
        ? new Expr.Constant(pointer, known.offset())
        : address;
  }

  /** Returns a value that is about to be tested for zero. */
  public Expr condition(Expr expression, Position at) {
    Expr value = rvalue(expression, at);
    if (!value.type().isScalar()) {
      throw reporter.abandon(
          CError.INVALID_OPERAND, at, "a number or pointer is needed here, not " + value.type());
    }
    return value;
  }

  /** Returns the type in which arithmetic on an integer is done. */
  public Type promoted(Expr integer) {
    Expr source =
        integer instanceof Expr.Assignment assignment
            ? assignment.target()
            : integer instanceof Expr.CompoundAssignment update ? update.target() : integer;
    if (source instanceof Expr.MemberAccess selection
        && selection.member().isBitField()
        && selection.member().width() < Short.SIZE) {
      return Type.INT;
    }
    // Programs keep bytes in unsigned char, and expect it to become int as it does under lcc.
    return switch (integer.type().kind()) {
      case UNSIGNED, UNSIGNED_LONG -> Type.UNSIGNED;
      case UNSIGNED_SHORT -> lccMode ? Type.INT : Type.UNSIGNED;
      default -> Type.INT;
    };
  }

  Type common(Expr left, Expr right) {
    return promoted(left).isUnsigned() ? Type.UNSIGNED : promoted(right);
  }

  public Expr cast(Expr operand, Type type, Position at) {
    Expr value = rvalue(operand, at);
    if (!type.isVoid() && !(type.isScalar() && value.type().isScalar())) {
      throw reporter.abandon(
          CError.INVALID_CAST, at, "cannot cast " + value.type() + " to " + type);
    }
    return retyped(type.isBool() ? toBool(value) : value, type.unqualified());
  }

  public static Expr retyped(Expr value, Type type) {
    return value instanceof Expr.Constant constant && type.isScalar()
        ? new Expr.Constant(type, constant.value())
        : new Expr.Cast(type, value);
  }

  /** Converts as assignment does; {@code context} names the construct for messages. */
  public Expr assigned(Expr operand, Type type, Position at, String context) {
    Expr value = rvalue(operand, at);
    Type from = value.type();
    if (type.isBool() && from.isScalar()) {
      return toBool(value);
    }
    if (type.isPointer() && from.isPointer()) {
      if (!haveCompatibleTargets(type, from)) {
        reporter.warning(
            CWarning.INCOMPATIBLE_POINTER_TYPES,
            at,
            context + " turns " + from + " into " + type + " without a cast");
      } else if (from.target().isConst() && !type.target().isConst()) {
        reporter.warning(
            CWarning.DISCARDED_QUALIFIERS, at, context + " drops the const of " + from);
      } else if (from.target().isVolatile() && !type.target().isVolatile()) {
        reporter.warning(
            CWarning.DISCARDED_QUALIFIERS, at, context + " drops the volatile of " + from);
      } else if (!lccMode && pointToDifferentIntegers(type, from)) {
        boolean signOnly = rankOf(type.target()) == rankOf(from.target());
        reporter.warning(
            signOnly ? CWarning.POINTER_SIGN : CWarning.INCOMPATIBLE_POINTER_TYPES,
            at,
            context + " turns " + from + " into " + type.unqualified() + " without a cast");
      }
      return value;
    }
    if ((type.isInteger() && from.isInteger())
        || (type.isPointer() && isNull(value))
        || (type.isStruct() && type.unqualified().isCompatibleWith(from.unqualified()))) {
      return value;
    }
    String advice = type.isScalar() && from.isScalar() ? adviceOnMismatch(value, type) : "";
    throw reporter.abandon(
        CError.INCOMPATIBLE_TYPES,
        at,
        context + " needs " + type.unqualified() + ", but is given " + from + advice);
  }

  /** A cast would hide the commonest causes, so it is the last thing to suggest. */
  private static String adviceOnMismatch(Expr value, Type wanted) {
    if (value instanceof Expr.Call call
        && call.function() instanceof Expr.AddressOf address
        && address.object() instanceof Expr.Variable function
        && function.symbol().implicit) {
      String name = function.symbol().name;
      return ", since " + Reporter.quote(name) + " is not declared" + LibraryAdvice.onName(name);
    }
    if (value instanceof Expr.AddressOf address
        && address.object() instanceof Expr.Variable string
        && string.symbol().text != null) {
      return "; double quotes make a string, and single quotes one character";
    }
    boolean isObject = value instanceof Expr.Variable || value instanceof Expr.MemberAccess;
    return isObject && wanted.isPointer() && wanted.target().isCompatibleWith(value.type())
        ? "; put '&' before it for its address, or add a cast if it holds one"
        : "; add a cast if that is meant";
  }

  /** Warns of a string that sets an array of something other than its characters. */
  public void checkStringFor(Type array, Type string, Position at) {
    if (!lccMode && rankOf(array.target()) != rankOf(string.target())) {
      reporter.warning(
          CWarning.PEDANTIC,
          at,
          "C lets this string set an array of " + string.target() + ", but not " + array);
    }
  }

  /** An enumeration may be signed or not as a compiler likes, so it goes with both. */
  static boolean pointToDifferentIntegers(Type left, Type right) {
    Type a = left.target();
    Type b = right.target();
    if (!a.isInteger() || !b.isInteger()) {
      return false;
    }
    boolean anySign = a.enumeration() != null || b.enumeration() != null;
    return anySign ? rankOf(a) != rankOf(b) : a.kind() != b.kind();
  }

  /** Returns an integer's kind apart from its sign. */
  private static Type.Kind rankOf(Type integer) {
    return switch (integer.kind()) {
      case SIGNED_CHAR, UNSIGNED_CHAR -> Type.Kind.CHAR;
      case UNSIGNED_SHORT -> Type.Kind.SHORT;
      case UNSIGNED -> Type.Kind.INT;
      case UNSIGNED_LONG -> Type.Kind.LONG;
      default -> integer.kind();
    };
  }

  /** Integers are all one word, so pointers to any two of them can be mixed. */
  public static boolean haveCompatibleTargets(Type left, Type right) {
    Type a = left.target().unqualified();
    Type b = right.target().unqualified();
    return a.isVoid()
        || b.isVoid()
        || (a.isInteger() && b.isInteger())
        || a.isCompatibleWith(b.qualified(a.isArray() && a.isConst() ? Type.CONST : 0));
  }

  static boolean isNull(Expr value) {
    return value instanceof Expr.Constant constant && constant.value() == 0;
  }

  static Expr toBool(Expr value) {
    return compared(Condition.NOT_EQUAL, value, new Expr.Constant(Type.INT, 0));
  }

  static Expr compared(Condition condition, Expr left, Expr right) {
    if (left instanceof Expr.Constant a && right instanceof Expr.Constant b) {
      return new Expr.Constant(Type.INT, condition.holds(a.value(), b.value()) ? 1 : 0);
    }
    return new Expr.Comparison(Type.INT, condition, left, right);
  }
}
