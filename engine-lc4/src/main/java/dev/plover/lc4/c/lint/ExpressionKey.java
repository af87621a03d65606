package dev.plover.lc4.c.lint;

import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What makes two small expressions the same: their spelling, apart from parentheses and from how
 * constants are written, and the variables that their names stand for.
 *
 * @param repeatable whether it gives the same value twice in a row: it has no call, and reads no
 *     device
 */
record ExpressionKey(String spelling, Set<Symbol> variables, boolean repeatable) {
  private static final int MAX_NODES = 32;
  private static final int MAX_TOKEN_LENGTH = 100;

  /** Returns the key that the variable's name has. */
  static ExpressionKey of(Symbol variable) {
    return new ExpressionKey(variable.name + ":0 ", Set.of(variable), !variable.type.isVolatile());
  }

  /** Returns null for an expression that stores anything, or is too large to be worth matching. */
  static @Nullable ExpressionKey of(Syntax expression) {
    StringBuilder spelling = new StringBuilder();
    Set<Symbol> variables = new HashSet<>();
    boolean repeatable = true;
    Deque<Syntax> pending = new ArrayDeque<>(List.of(expression));
    for (int nodes = 0; !pending.isEmpty(); nodes++) {
      Syntax next = pending.remove();
      Form form = next.form();
      if (nodes + next.operands().size() > MAX_NODES
          || next.token().text().length() > MAX_TOKEN_LENGTH
          || form == Form.ASSIGNMENT
          || form == Form.INCREMENT
          || form == Form.COMPOUND_LITERAL) {
        return null;
      }
      if (next.value() instanceof Expr.Constant constant) {
        spelling.append(constant.value()).append(' ');
        continue;
      }
      if (next.value() instanceof Expr.Variable variable) {
        variables.add(variable.symbol());
      }
      spelling.append(next.token().text()).append(':').append(next.operands().size());
      if (next.value() instanceof Expr.MemberAccess selection) {
        spelling.append(selection.member().name());
      } else if (form == Form.CAST) {
        spelling.append(next.type());
      }
      spelling.append(' ');
      repeatable &=
          form != Form.CALL
              && !next.type().isVolatile()
              && !(form == Form.DEREFERENCE && next.first().constant() != null);
      pending.addAll(next.operands());
    }
    return new ExpressionKey(spelling.toString(), variables, repeatable);
  }

  /** Returns the key of how this compares with another: below, at or above zero. */
  ExpressionKey versus(ExpressionKey other) {
    Set<Symbol> both = new HashSet<>(variables);
    both.addAll(other.variables);
    return new ExpressionKey(
        spelling + "<=> " + other.spelling, both, repeatable && other.repeatable);
  }

  // A record's own two methods are linked at their first use, which every compile would wait for.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExpressionKey that
        && spelling.equals(that.spelling)
        && variables.equals(that.variables);
  }

  @Override
  public int hashCode() {
    return spelling.hashCode();
  }
}
