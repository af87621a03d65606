package dev.plover.lc4.c.lint;

import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The locals of one function that are given a value in just one place, and so stand for it. One
 * that an {@code if} tests is left out, as that test may be what makes its uses right.
 */
final class FixedValues {
  private final Map<Symbol, Syntax> values = new HashMap<>();

  FixedValues(ControlFlowGraph graph) {
    Set<Symbol> unwritten = new HashSet<>(graph.locals);
    Set<Symbol> excluded = new HashSet<>();
    for (FlowNode node : graph.nodes) {
      if (node.kind == FlowNode.Kind.WRITE || node.kind == FlowNode.Kind.ESCAPE) {
        Symbol variable = node.words().variable();
        if (unwritten.remove(variable) && node.syntax != null) {
          values.put(variable, node.syntax);
        } else {
          excluded.add(variable);
        }
      } else if (node.kind == FlowNode.Kind.ASSUME && !graph.isLoopTest(node)) {
        ExpressionKey tested = ExpressionKey.of(node.syntax());
        if (tested != null) {
          excluded.addAll(tested.variables());
        }
      }
    }
    values.keySet().removeAll(excluded);
  }

  /** Returns what a variable stands for, and any other expression as it is. */
  Syntax resolve(Syntax expression) {
    return values.getOrDefault(expression.symbol(), expression);
  }

  /** Returns the value of a constant, or of a variable that stands for one. */
  @Nullable Integer constantOf(Syntax expression) {
    Symbol variable = expression.symbol();
    List<Initializer> initializers = variable == null ? null : variable.initializers;
    if (initializers != null
        && expression.type().isConst()
        && expression.type().isInteger()
        && initializers.get(0).value() instanceof Expr.Constant constant) {
      return constant.value();
    }
    return resolve(expression).constant();
  }
}
