package dev.plover.lc4.c.parse;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Signature;
import dev.plover.lc4.c.types.Structure;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Checks the operators that reach objects: addresses, members, assignments and calls. */
final class Accesses {
  private final Conversions conversions;
  private final Operators operators;
  private final Reporter reporter;

  Accesses(Conversions conversions, Operators operators, Reporter reporter) {
    this.conversions = conversions;
    this.operators = operators;
    this.reporter = reporter;
  }

  Expr addressOf(Expr object, Position at) {
    if (!isLvalue(object)) {
      throw reporter.abandon(at, "'&' needs a variable or other object, not a computed value");
    }
    if (isBitField(object)) {
      throw reporter.abandon(at, "a bit-field has no address");
    }
    return Conversions.addressOf(object, object.type().pointer());
  }

  Expr dereference(Expr operand, Position at) {
    Expr pointer = conversions.value(operand, at);
    if (!pointer.type().isPointer()) {
      throw reporter.abandon(at, "'*' needs a pointer, not " + pointer.type());
    }
    return new Expr.Dereference(pointer.type().target(), pointer);
  }

  Expr element(Expr array, Expr index, Position at) {
    Type a = array.type().decayed();
    Type b = index.type().decayed();
    if (!(a.isPointer() && b.isInteger()) && !(a.isInteger() && b.isPointer())) {
      throw reporter.abandon(
          at,
          "'[]' needs an array or pointer and an integer, not "
              + array.type()
              + " and "
              + index.type());
    }
    return dereference(operators.binary("+", array, index, at), at);
  }

  /** Applies {@code .} or {@code ->}. */
  Expr member(Expr operand, Token operator, Token name) {
    Position at = operator.position();
    Type type = operand.type().decayed();
    boolean pointsToStruct = type.isPointer() && type.target().isStruct();
    if (operator.is("->") ? !pointsToStruct : !type.isStruct()) {
      String advice = pointsToStruct ? "; use '->'" : type.isStruct() ? "; use '.'" : "";
      throw reporter.abandon(
          at, operator.describe() + " cannot be applied to " + operand.type() + advice);
    }
    Expr object = conversions.value(pointsToStruct ? dereference(operand, at) : operand, at);
    while (true) {
      Structure structure = object.type().structure();
      Member member = structure.members().get(indexOf(structure, name));
      object =
          new Expr.MemberAccess(
              member.type().qualified(object.type().qualifiers()), object, member);
      if (!member.name().isEmpty()) {
        return object;
      }
    }
  }

  int indexOf(Structure structure, Token name) {
    int index = structure.indexOf(name.text());
    if (index < 0) {
      String advice = reporter.hasRoom() ? Spelling.didYouMean(name.text(), structure.names()) : "";
      throw reporter.abandon(
          name.position(), Type.of(structure) + " has no member " + name.describe() + advice);
    }
    return index;
  }

  Expr assignment(Expr target, Expr value, Position at) {
    checkModifiable(target, at);
    Type type = target.type().unqualified();
    return new Expr.Assignment(
        type, target, conversions.assigned(value, type, at, "the assignment"));
  }

  Expr update(String operator, Expr target, Expr operand, boolean yieldsOld, Position at) {
    checkModifiable(target, at);
    Type type = target.type().unqualified();
    Expr old = new Expr.OldValue(type.isInteger() ? conversions.promoted(target) : type);
    Expr value = operators.binary(operator, old, operand, at);
    return new Expr.CompoundAssignment(
        type, target, conversions.assigned(value, type, at, "the assignment"), yieldsOld);
  }

  private void checkModifiable(Expr target, Position at) {
    Type type = target.type();
    String name =
        target instanceof Expr.Variable variable && !variable.symbol().name.isEmpty()
            ? Reporter.quote(variable.symbol().name)
            : "this";
    if (type.isArray()) {
      throw reporter.abandon(at, "an array cannot be assigned to; copy its elements one by one");
    }
    if (!isLvalue(target) || !type.isComplete()) {
      throw reporter.abandon(
          at, name + " cannot be assigned to, as it is not a variable or other object");
    }
    if (type.isConst() || (type.isStruct() && type.structure().hasConstMember())) {
      throw reporter.abandon(at, name + " cannot be assigned to, as it is const");
    }
  }

  Expr call(Expr callee, List<Expr> arguments, List<Position> positions, Position at) {
    String name =
        callee instanceof Expr.Variable variable
            ? Reporter.quote(variable.symbol().name)
            : "the function";
    Type pointer = callee.type().decayed();
    if (!pointer.isPointer() || !pointer.target().isFunction()) {
      throw reporter.abandon(at, "only a function can be called, not " + callee.type());
    }
    Signature signature = pointer.target().signature();
    int wanted = signature.parameters().size();
    if (signature.prototype()
        && (arguments.size() < wanted || (arguments.size() > wanted && !signature.variadic()))) {
      throw reporter.abandon(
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
      Expr argument = conversions.value(arguments.get(i), positions.get(i));
      if (argument.type().isVoid()) {
        throw reporter.abandon(positions.get(i), "an argument cannot be void");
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
    Expr call = new Expr.Call(pointer.target().target(), conversions.value(callee, at), converted);
    return conversions.value(call, at);
  }

  static boolean isBitField(Expr expression) {
    return expression instanceof Expr.MemberAccess selection && selection.member().isBitField();
  }

  private static boolean isLvalue(Expr expression) {
    return expression instanceof Expr.MemberAccess selection
        ? isLvalue(selection.object())
        : expression instanceof Expr.Variable || expression instanceof Expr.Dereference;
  }
}
