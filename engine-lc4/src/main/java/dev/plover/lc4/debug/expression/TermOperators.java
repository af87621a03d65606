package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.NO_VALUE;
import static dev.plover.lc4.debug.expression.ExpressionCode.UNKNOWN_NAME;
import static dev.plover.lc4.debug.expression.ExpressionCode.WRONG_TYPE;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/** C's operators: each checks the types of its operands, and returns the term that applies it. */
final class TermOperators {
  private TermOperators() {}

  static Term unary(String operator, Term operand, String text) {
    return switch (operator) {
      case "&" -> Term.computed(operand.type().pointer(), text, operand::address, operand);
      case "*" -> dereference(operand, text);
      case "!" -> {
        Term value = operand.scalar();
        yield Term.computed(CType.INT, text, frame -> value.word(frame) == 0 ? 1 : 0, value);
      }
      case "~" -> binary("^", operand, Term.constant(CType.INT, text, -1), text);
      default -> binary(operator, Term.constant(CType.INT, text, 0), operand.integer(), text);
    };
  }

  static Term binary(String operator, Term left, Term right, String text) {
    return switch (operator) {
      case "&&", "||" -> logical(operator.equals("||"), left.scalar(), right.scalar(), text);
      case "==" -> compare(left, right, text, order -> order == 0);
      case "!=" -> compare(left, right, text, order -> order != 0);
      case "<" -> compare(left, right, text, order -> order < 0);
      case "<=" -> compare(left, right, text, order -> order <= 0);
      case ">" -> compare(left, right, text, order -> order > 0);
      case ">=" -> compare(left, right, text, order -> order >= 0);
      case "+" -> add(left.scalar(), right.scalar(), text);
      case "-" -> subtract(left.scalar(), right.scalar(), text);
      case "*" -> arithmetic(left, right, text, (a, b) -> a * b);
      case "/" -> arithmetic(left, right, text, (a, b) -> a / divisor(b, text));
      case "%" -> arithmetic(left, right, text, (a, b) -> a % divisor(b, text));
      case "&" -> arithmetic(left, right, text, (a, b) -> a & b);
      case "|" -> arithmetic(left, right, text, (a, b) -> a | b);
      case "^" -> arithmetic(left, right, text, (a, b) -> a ^ b);
      case "<<" -> shift(left, right, text, (a, b) -> a << b);
      case ">>" -> shift(left, right, text, (a, b) -> a >> b);
      default -> throw new AssertionError(operator);
    };
  }

  static Term conditional(Term condition, Term ifTrue, Term ifFalse, String text) {
    Term test = condition.scalar();
    Term first = ifTrue.scalar();
    Term second = ifFalse.scalar();
    CType type = first.isPointer() ? first.type() : second.type();
    return Term.computed(
        first.isPointer() || second.isPointer() ? type : commonType(first, second),
        text,
        frame -> (test.word(frame) != 0 ? first : second).word(frame),
        test,
        first,
        second);
  }

  static Term cast(CType type, Term operand, String text) {
    Term value = operand.scalar();
    if (!type.isInteger() && type.kind() != Kind.POINTER) {
      throw WRONG_TYPE.exception("nothing can be cast to " + type);
    }
    return Term.computed(
        type,
        text,
        frame -> type.kind() == Kind.BOOL ? Math.min(value.word(frame), 1) : value.word(frame),
        value);
  }

  static Term index(Term array, Term subscript, String text) {
    if (!array.scalar().isPointer() && !subscript.scalar().isPointer()) {
      throw WRONG_TYPE.exception(array.describe() + ", which is no array or pointer");
    }
    return dereference(add(array.scalar(), subscript.scalar(), text), text);
  }

  static Term dereference(Term operand, String text) {
    Term pointer = operand.scalar();
    if (!pointer.isPointer()) {
      throw WRONG_TYPE.exception(operand.describe() + ", which is no pointer");
    } else if (pointer.type().target().kind() == Kind.VOID) {
      throw WRONG_TYPE.exception(operand.describe() + "; cast it to what it points to");
    }
    return new Term(
        pointer.type().target(),
        text,
        pointer.height() + 1,
        frame -> new Operand.InMemory(pointer.word(frame)));
  }

  static Term member(Term structure, String name, String text) {
    if (!structure.type().isStructOrUnion()) {
      String advice = structure.isPointer() ? "; use -> with a pointer" : "";
      throw WRONG_TYPE.exception(structure.describe() + ", which has no members" + advice);
    }
    List<CType.Member> members = membersOf(structure.type());
    for (CType.Member member : members) {
      if (member.name().equals(name)) {
        boolean promotes = member.isBitField() && member.width() < Short.SIZE;
        return new Term(
            member.type(),
            text,
            structure.height() + 1,
            promotes,
            frame -> structure.locate(frame).member(member));
      }
    }
    String hint = Spelling.didYouMean(name, members.stream().map(CType.Member::name).toList());
    throw UNKNOWN_NAME.exception(structure.type() + " has no member '" + name + "'" + hint);
  }

  /** Returns the members that can be named, with those of anonymous members among them. */
  static List<CType.Member> membersOf(CType structure) {
    List<CType.Member> named = new ArrayList<>();
    addMembers(structure, 0, named);
    return named;
  }

  private static void addMembers(CType structure, int offset, List<CType.Member> named) {
    for (CType.Member member : structure.members()) {
      int at = offset + member.offset();
      if (member.name().isEmpty()) {
        addMembers(member.type(), at, named);
      } else {
        named.add(
            new CType.Member(member.name(), member.type(), at, member.width(), member.shift()));
      }
    }
  }

  /** Returns the number that a word stands for. */
  static int number(int word, boolean unsigned) {
    return unsigned ? word : (short) word;
  }

  private static Term logical(boolean isOr, Term left, Term right, String text) {
    return Term.computed(
        CType.INT,
        text,
        frame -> {
          boolean decided = (left.word(frame) != 0) == isOr;
          return (decided ? isOr : right.word(frame) != 0) ? 1 : 0;
        },
        left,
        right);
  }

  private static Term compare(Term left, Term right, String text, IntPredicate holds) {
    return apply(
        CType.INT,
        left.scalar(),
        right.scalar(),
        text,
        (a, b) -> holds.test(Integer.compare(a, b)) ? 1 : 0);
  }

  private static Term add(Term left, Term right, String text) {
    if (left.isPointer()) {
      int size = left.type().target().size();
      return apply(left.type(), left, right.integer(), text, (a, b) -> a + b * size);
    }
    return right.isPointer() ? add(right, left, text) : arithmetic(left, right, text, Integer::sum);
  }

  private static Term subtract(Term left, Term right, String text) {
    if (!left.isPointer()) {
      return arithmetic(left, right, text, (a, b) -> a - b);
    }
    int size = left.type().target().size();
    return right.isPointer()
        ? apply(CType.INT, left, right, text, (a, b) -> (a - b) / divisor(size, text))
        : apply(left.type(), left, right, text, (a, b) -> a - b * size);
  }

  private static Term shift(Term left, Term right, String text, IntBinaryOperator operation) {
    return Term.computed(
        commonType(left.integer(), left),
        text,
        frame -> {
          int count = number(right.word(frame), right.isUnsigned());
          if (count < 0) {
            throw NO_VALUE.exception("'" + text + "' shifts by a negative count");
          }
          return operation.applyAsInt(
              number(left.word(frame), left.isUnsigned()), Math.min(count, Short.SIZE));
        },
        left,
        right.integer());
  }

  private static Term arithmetic(Term left, Term right, String text, IntBinaryOperator operation) {
    return apply(commonType(left.integer(), right.integer()), left, right, text, operation);
  }

  /** Applies an operation to two scalars, after the usual arithmetic conversions. */
  private static Term apply(
      CType result, Term left, Term right, String text, IntBinaryOperator operation) {
    boolean unsigned = left.isUnsigned() || right.isUnsigned();
    return Term.computed(
        result,
        text,
        frame ->
            operation.applyAsInt(
                number(left.word(frame), unsigned), number(right.word(frame), unsigned)),
        left,
        right);
  }

  private static CType commonType(Term left, Term right) {
    return left.isUnsigned() || right.isUnsigned() ? CType.UNSIGNED : CType.INT;
  }

  private static int divisor(int value, String text) {
    if (value == 0) {
      throw NO_VALUE.exception("'" + text + "' divides by zero");
    }
    return value;
  }
}
