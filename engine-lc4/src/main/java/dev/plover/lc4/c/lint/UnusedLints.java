package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;

import dev.plover.api.Source;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.c.types.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds variables, functions, labels and values that nothing uses. */
final class UnusedLints {
  private final List<ControlFlowGraph> graphs;
  private final Reporter reporter;

  /** How many of each name's mentions store into it, or call it. */
  private final Map<Symbol, Integer> stores = new HashMap<>();

  private final Map<Symbol, Integer> calls = new HashMap<>();

  UnusedLints(List<ControlFlowGraph> graphs, Reporter reporter) {
    this.graphs = graphs;
    this.reporter = reporter;
  }

  void checkFile(Source source, TranslationUnit unit) {
    for (ControlFlowGraph graph : graphs) {
      for (Evaluation evaluation : graph.evaluations) {
        Syntax expression = evaluation.syntax();
        count(calls, expression.callee());
        if (evaluation.role() == Role.DISCARDED && expression.is(Form.ASSIGNMENT, "=")) {
          count(stores, Expressions.variableHolding(expression.first()));
        } else if (evaluation.role() == Role.DISCARDED) {
          checkDiscarded(expression);
        }
      }
    }
    for (ControlFlowGraph graph : graphs) {
      checkFunction(graph);
    }
    for (Symbol symbol : unit.staticSymbols()) {
      // A header offers more than any one file needs.
      if (symbol.kind == Symbol.Kind.STATIC
          && !symbol.name.isEmpty()
          && symbol.position.source().name().equals(source.name())) {
        checkStatic(symbol);
      }
    }
  }

  private static void count(Map<Symbol, Integer> counts, @Nullable Symbol symbol) {
    if (symbol != null) {
      counts.put(symbol, counts.getOrDefault(symbol, 0) + 1);
    }
  }

  private void checkFunction(ControlFlowGraph graph) {
    for (Symbol local : graph.locals) {
      if (isUnused(local)) {
        warn(CWarning.UNUSED_VARIABLE, "the variable ", local, " is never used");
      } else if (isOnlySet(local)) {
        warn(CWarning.UNUSED_BUT_SET_VARIABLE, "the variable ", local, " is set, but never read");
      }
    }
    Symbol function = graph.function.symbol();
    // Main, a callback and a stub have the parameters that someone else chose.
    boolean ownParameters =
        !function.name.equals("main")
            && function.mentions == calls.getOrDefault(function, 0)
            && !isStub(graph);
    for (Symbol parameter : graph.function.parameters()) {
      if (isUnused(parameter) && ownParameters) {
        warn(CWarning.UNUSED_PARAMETER, "the parameter ", parameter, " is never used");
      } else if (isOnlySet(parameter)) {
        warn(
            CWarning.UNUSED_BUT_SET_PARAMETER,
            "the parameter ",
            parameter,
            " is set, but never read; it is a copy, so the caller does not see the change");
      }
    }
    for (Token label : graph.unusedLabels) {
      reporter.warning(
          CWarning.UNUSED_LABEL,
          label.position(),
          "no 'goto' leads to the label " + label.describe() + adviceOnLabel(label.text()));
    }
  }

  /** Returns whether a function does nothing, or nothing but return a constant. */
  private static boolean isStub(ControlFlowGraph graph) {
    return graph.statements.isEmpty()
        || (graph.statements.size() == 1
            && graph.statements.get(0).statement() instanceof Stmt.Return exit
            && exit.value() instanceof Expr.Constant);
  }

  private static String adviceOnLabel(String name) {
    return name.startsWith("case")
        ? "; 'case' needs a space after it"
        : Spelling.didYouMean(name, List.of("default"));
  }

  private void checkStatic(Symbol symbol) {
    if (!isUnused(symbol)) {
      return;
    }
    if (!symbol.type.isFunction()) {
      warn(CWarning.UNUSED_VARIABLE, "the static variable ", symbol, " is never used");
    } else if (!symbol.inline) {
      warn(CWarning.UNUSED_FUNCTION, "the static function ", symbol, " is never called");
    }
  }

  private static boolean isUnused(Symbol symbol) {
    return symbol.mentions == 0 && !symbol.maybeUnused;
  }

  private boolean isOnlySet(Symbol symbol) {
    return symbol.mentions == stores.getOrDefault(symbol, -1)
        && !symbol.maybeUnused
        && !symbol.type.isVolatile();
  }

  private void warn(CWarning kind, String what, Symbol symbol, String problem) {
    reporter.warning(kind, symbol.position, what + quote(symbol.name) + problem);
  }

  private void checkDiscarded(Syntax expression) {
    boolean hasPurpose =
        switch (expression.form()) {
          case ASSIGNMENT, INCREMENT, CALL, LOGICAL, COMMA -> true;
          case CONDITIONAL, CAST -> Expressions.hasEffect(expression);
          // Reading a device's register can be the whole point.
          case DEREFERENCE -> expression.first().constant() != null;
          default -> false;
        };
    Type type = expression.type();
    if (!hasPurpose && !type.isVoid() && !type.isVolatile() && !expression.position().isInMacro()) {
      reporter.warning(CWarning.UNUSED_VALUE, expression.position(), describe(expression));
    }
  }

  private static String describe(Syntax discarded) {
    Token token = discarded.token();
    if (discarded.type().isFunction()) {
      return "this names a function, but does not call it; add '()'";
    }
    if (discarded.is(Form.BINARY, "==")) {
      return "'==' compares, and the result is not used; to assign, write '='";
    }
    if (discarded.form() == Form.DEREFERENCE && discarded.first().form() == Form.INCREMENT) {
      String step = discarded.first().token().text();
      return "this moves the pointer, and ignores what it points to; to change that, write (*p)"
          + step;
    }
    if (discarded.form() == Form.BINARY && !discarded.isComparison()) {
      return "the result of "
          + token.describe()
          + " is not used; to store it, write '"
          + token.text()
          + "='";
    }
    return "this value is not used, so computing it has no effect";
  }
}
