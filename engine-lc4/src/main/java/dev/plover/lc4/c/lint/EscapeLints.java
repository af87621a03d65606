package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;

import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the addresses of one function's variables that outlive them, or are given to {@code free}.
 */
final class EscapeLints {
  /** How many pointers an address is followed through. */
  private static final int MAX_COPIES = 4;

  /** A pointer that is assigned more often than this is not followed. */
  private static final int MAX_ASSIGNMENTS = 4;

  private final ControlFlowGraph graph;
  private final Reporter reporter;
  private final Set<Symbol> parameters;

  /** All that each local pointer is set to. Stepping one keeps it in its object, so is left out. */
  private final Map<Symbol, List<Syntax>> assigned = new HashMap<>();

  /**
   * The function's last call or store to something that outlives it, by the order of the source.
   */
  private @Nullable Evaluation lastOutwardEffect;

  EscapeLints(ControlFlowGraph graph, Reporter reporter) {
    this.graph = graph;
    this.reporter = reporter;
    this.parameters = new HashSet<>(graph.function.parameters());
    for (Symbol local : graph.locals) {
      if (local.type.isPointer() && !local.addressTaken) {
        assigned.put(local, new ArrayList<>());
      }
    }
    for (FlowNode node : graph.nodes) {
      List<Syntax> values =
          node.kind == FlowNode.Kind.WRITE ? assigned.get(node.words().variable()) : null;
      if (values != null && node.syntax != null) {
        values.add(node.syntax);
      }
    }
    for (Evaluation evaluation : graph.evaluations) {
      Syntax expression = evaluation.syntax();
      if (expression.form() == Form.CALL || isOutwardStore(expression)) {
        lastOutwardEffect = evaluation;
      }
    }
  }

  void check(Evaluation evaluation) {
    Syntax expression = evaluation.syntax();
    Symbol function = graph.function.symbol();
    if (evaluation.role() == Role.RETURNED && function.type.target().isPointer()) {
      warnIfLocal(CWarning.RETURN_LOCAL_ADDR, expression, "returns");
    } else if (lastOutwardEffect != null
        && lastOutwardEffect.node() == evaluation.node()
        && isOutwardStore(expression)
        && !function.name.equals("main")
        && graph.exit.live) {
      // Were anything to follow, it might use the address in time, or take it back.
      warnIfLocal(CWarning.DANGLING_POINTER, expression.last(), "leaves behind");
    } else if (Expressions.libraryFunction(expression).equals("free")
        && !expression.arguments().isEmpty()) {
      Syntax object = objectPointedAt(expression.last(), MAX_COPIES);
      if (object != null) {
        reporter.warning(
            CWarning.FREE_NONHEAP_OBJECT,
            expression.last().position(),
            "'free' takes only what 'malloc' gave, but this points to " + describe(object));
      }
    }
  }

  /** Returns whether this assigns to a global, or through a parameter. */
  private boolean isOutwardStore(Syntax expression) {
    if (!expression.is(Form.ASSIGNMENT, "=")) {
      return false;
    }
    Syntax target = Expressions.outermost(expression.first());
    Symbol variable = target.symbol();
    if (variable != null) {
      return variable.hasStaticStorage();
    }
    Symbol pointer = Expressions.isObject(target) ? target.first().symbol() : null;
    return parameters.contains(pointer);
  }

  private void warnIfLocal(CWarning kind, Syntax pointer, String verb) {
    Syntax object = objectPointedAt(pointer, MAX_COPIES);
    Symbol variable = object == null ? null : object.symbol();
    boolean isLocal =
        variable != null
            ? !variable.hasStaticStorage()
            : object != null && object.value() instanceof Expr.CompoundLiteral;
    if (object != null && isLocal) {
      reporter.warning(
          kind,
          pointer.position(),
          "this "
              + verb
              + " the address of "
              + describe(object)
              + ", which is gone once "
              + quote(graph.function.symbol().name)
              + " returns; use malloc, or let the caller pass in the memory");
    }
  }

  /** Returns the variable or literal that a pointer is sure to point into, or null. */
  private @Nullable Syntax objectPointedAt(Syntax pointer, int copies) {
    Syntax rest = pointer.withoutCasts();
    while (rest.form() == Form.BINARY && rest.type().isPointer()) {
      rest = (rest.first().type().isInteger() ? rest.last() : rest.first()).withoutCasts();
    }
    if (rest.form() == Form.ADDRESS || rest.type().isArray()) {
      Syntax object = Expressions.outermost(rest.form() == Form.ADDRESS ? rest.first() : rest);
      return switch (object.form()) {
        case NAME, STRING, COMPOUND_LITERAL -> object;
        default -> null;
      };
    }
    List<Syntax> values = assigned.getOrDefault(rest.symbol(), List.of());
    if (copies == 0 || values.size() > MAX_ASSIGNMENTS) {
      return null;
    }
    Syntax common = null;
    for (Syntax value : values) {
      Syntax object = objectPointedAt(value, copies - 1);
      if (object == null || (common != null && common.symbol() != object.symbol())) {
        return null;
      }
      common = object;
    }
    return common;
  }

  private static String describe(Syntax object) {
    Symbol variable = object.symbol();
    return variable != null
        ? quote(variable.name)
        : object.form() == Form.STRING ? "a string literal" : "a compound literal";
  }
}
