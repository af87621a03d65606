package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Finds a variable that one expression changes, and also reads or changes with no sequence point
 * between (C99 6.5), as in {@code a[i] = i++}. It gathers the accesses from the leaves upwards.
 */
final class SequencePointLints {
  /** Each level of an expression copies its variables, so only so many are followed. */
  private static final int MAX_VARIABLES = 100;

  /** The variables that an expression uses by name. */
  private static final class Accesses {
    final Set<Symbol> used = new LinkedHashSet<>();
    final Set<Symbol> changed = new HashSet<>();

    /** Those whose change need not be complete when the expression's value is known. */
    final Set<Symbol> pending = new HashSet<>();
  }

  private final Reporter reporter;
  private boolean warned;

  SequencePointLints(Reporter reporter) {
    this.reporter = reporter;
  }

  void check(Syntax fullExpression) {
    for (Syntax operand : Expressions.operandsOf(fullExpression)) {
      if (Expressions.hasEffect(operand)) {
        warned = false;
        accessesOf(fullExpression);
        return;
      }
    }
  }

  private Accesses accessesOf(Syntax expression) {
    Interrupts.check();
    Accesses all = new Accesses();
    Form form = expression.form();
    Symbol named = expression.symbol();
    if (named != null) {
      all.used.add(named);
    }
    if (form == Form.SIZEOF || (form == Form.ADDRESS && expression.first().symbol() != null)) {
      return all;
    }
    boolean inOrder =
        form == Form.LOGICAL
            || form == Form.COMMA
            || form == Form.CONDITIONAL
            || form == Form.COMPOUND_LITERAL;
    for (Syntax operand : Expressions.operandsOf(expression)) {
      Accesses own = accessesOf(operand);
      if (inOrder) {
        all.pending.clear();
      } else {
        checkApart(expression, all, own);
      }
      if (all.used.size() < MAX_VARIABLES) {
        all.used.addAll(own.used);
        all.changed.addAll(own.changed);
        all.pending.addAll(own.pending);
      }
    }
    Symbol target =
        form == Form.ASSIGNMENT || form == Form.INCREMENT ? expression.first().symbol() : null;
    if (target != null) {
      all.changed.add(target);
      all.pending.add(target);
    } else if (form == Form.CALL) {
      all.pending.clear();
    }
    return all;
  }

  private void checkApart(Syntax expression, Accesses earlier, Accesses later) {
    // In x = f(x++) the target is not read, and is set after the call has completed the change.
    Symbol onlySet = expression.is(Form.ASSIGNMENT, "=") ? expression.first().symbol() : null;
    for (Symbol variable : later.used) {
      Set<Symbol> changes = variable == onlySet ? later.pending : later.changed;
      boolean clash =
          earlier.changed.contains(variable)
              || (earlier.used.contains(variable) && changes.contains(variable));
      if (clash && !warned) {
        warned = true;
        reporter.warning(
            CWarning.SEQUENCE_POINT,
            expression.position(),
            quote(variable.name)
                + " is changed and also used in this expression, in an order that C leaves open; change it in a statement of its own");
      }
    }
  }
}
