package dev.plover.lc4.c.lint;

import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about an expression's shape that several lints ask. */
final class Expressions {
  private Expressions() {}

  /** Returns the operands, with a chain of binary operators flattened so that it is not deep. */
  static List<Syntax> operandsOf(Syntax expression) {
    if (expression.form() != Form.BINARY) {
      return expression.operands();
    }
    List<Syntax> operands = new ArrayList<>();
    Syntax rest = expression;
    for (; rest.form() == Form.BINARY; rest = rest.first()) {
      operands.add(rest.last());
    }
    operands.add(rest);
    Collections.reverse(operands);
    return operands;
  }

  /** Returns whether an expression is 0 or 1 by its form. */
  static boolean isTruthValue(Syntax expression) {
    return expression.isComparison()
        || expression.form() == Form.LOGICAL
        || expression.is(Form.UNARY, "!");
  }

  static boolean isObject(Syntax expression) {
    return switch (expression.form()) {
      case NAME, MEMBER, SUBSCRIPT, DEREFERENCE -> true;
      default -> false;
    };
  }

  /** Returns whether evaluating an expression stores or calls anything. */
  static boolean hasEffect(Syntax expression) {
    switch (expression.form()) {
      case ASSIGNMENT, INCREMENT, CALL -> {
        return true;
      }
      default -> {
        for (Syntax operand : operandsOf(expression)) {
          if (hasEffect(operand)) {
            return true;
          }
        }
        return false;
      }
    }
  }

  /** Returns the variable that an object is, or is a member or an element of; else null. */
  static @Nullable Symbol variableHolding(Syntax object) {
    return outermost(object).symbol();
  }

  /** Returns the largest object of which this is a part, going through no pointer. */
  static Syntax outermost(Syntax object) {
    boolean isPart =
        object.is(Form.MEMBER, ".")
            || (object.form() == Form.SUBSCRIPT && object.first().type().isArray());
    return isPart ? outermost(object.first()) : object;
  }

  /** Returns how many words lie before a member or an element, or -1 if that is not constant. */
  static int offsetInWhole(Syntax part) {
    if (part.form() == Form.SUBSCRIPT) {
      Integer index = part.last().constant();
      return index == null || index < 0 || index >= part.first().type().length()
          ? -1
          : index * part.type().size();
    }
    // The tree has one more step for each anonymous structure that holds the member.
    int offset = 0;
    Expr step = part.value();
    do {
      Expr.MemberAccess selection = (Expr.MemberAccess) step;
      offset += selection.member().offset();
      step = selection.object();
    } while (step instanceof Expr.MemberAccess outer && outer.member().name().isEmpty());
    return offset;
  }

  /** Returns the name of the library's function that this calls, or "" for any other. */
  static String libraryFunction(Syntax call) {
    Symbol callee = call.callee();
    return callee == null || callee.defined ? "" : callee.name;
  }

  /** Returns whether a function of the library reads the string that it is given as an argument. */
  static boolean readsStringAt(Symbol function, int argument) {
    return !function.defined
        && switch (function.name) {
          case "strlen", "strchr", "strrchr", "puts", "fputs", "atoi", "strtol", "lc4_puts" ->
              argument == 0;
          case "strcat", "strncat", "strcmp", "strncmp", "strstr" -> argument < 2;
          case "strcpy", "strncpy" -> argument == 1;
          default -> false;
        };
  }
}
