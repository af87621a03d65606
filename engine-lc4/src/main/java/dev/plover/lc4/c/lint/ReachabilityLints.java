package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;

import com.google.common.base.Ascii;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.LineIndex;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Enumeration;
import dev.plover.lc4.c.types.Type;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where control arrives though it should not, and where it never does. */
final class ReachabilityLints {
  /** How far above a {@code case} a comment about falling through is looked for. */
  private static final int MAX_COMMENT_LINES = 20;

  private final LineIndex lines;
  private final Reporter reporter;

  ReachabilityLints(LineIndex lines, Reporter reporter) {
    this.lines = lines;
    this.reporter = reporter;
  }

  void check(ControlFlowGraph graph) {
    checkReturn(graph);
    checkUnreachable(graph);
    checkRecursion(graph);
    for (ControlFlowGraph.CaseBoundary boundary : graph.caseBoundaries) {
      checkFallthrough(boundary);
    }
    for (ControlFlowGraph.OpenSwitch open : graph.openSwitches) {
      checkEnumerators(open);
    }
  }

  private void checkReturn(ControlFlowGraph graph) {
    Symbol function = graph.function.symbol();
    Type result = function.type.target();
    if (!graph.end.live || result.isVoid() || function.name.equals("main")) {
      return;
    }
    boolean returnsElsewhere = false;
    for (ControlFlowGraph.StatementStart start : graph.statements) {
      returnsElsewhere |= start.statement() instanceof Stmt.Return;
    }
    reporter.warning(
        CWarning.RETURN_TYPE,
        graph.function.end(),
        quote(function.name)
            + " returns "
            + result
            + (returnsElsewhere
                ? ", but can reach its end without a 'return', and then gives garbage"
                : ", but has no 'return'; add one, or make the function void"));
  }

  /** Reports the first statement of each stretch that no path reaches. */
  private void checkUnreachable(ControlFlowGraph graph) {
    Reach anyPath =
        new Reach() {
          @Override
          boolean passes(FlowNode node) {
            return true;
          }
        };
    Set<FlowNode> reached = anyPath.from(List.of(graph.entry));
    for (ControlFlowGraph.StatementStart start : graph.statements) {
      if (!reached.contains(start.node()) && !isPrecaution(start)) {
        reporter.warning(
            CWarning.UNREACHABLE_CODE,
            start.position(),
            "this statement never runs: "
                + (start.afterJump()
                    ? "the one before it always jumps away"
                    : "every path returns, jumps away or loops for ever before it"));
        reached = anyPath.from(List.of(start.node()));
      }
    }
  }

  /** People write a break after a return, and a return after an endless loop, to be safe. */
  private static boolean isPrecaution(ControlFlowGraph.StatementStart start) {
    return start.position().isInMacro()
        || start.statement() instanceof Stmt.Goto
        || (start.statement() instanceof Stmt.Return && !start.afterJump());
  }

  private void checkRecursion(ControlFlowGraph graph) {
    Symbol function = graph.function.symbol();
    if (!graph.callsAnyOf(Collections.singleton(function))) {
      return;
    }
    Reach untilRecursion =
        new Reach() {
          @Override
          boolean passes(FlowNode node) {
            return node.live && !isCallOf(node, function);
          }
        };
    FlowNode first = null;
    for (FlowNode node : untilRecursion.from(List.of(graph.entry))) {
      // The exit has no successor, and neither has a call that ends the program.
      boolean leaves =
          node.successors.isEmpty()
              || (node.kind == FlowNode.Kind.CALL && !node.successors.get(0).live);
      if (leaves || node.kind == FlowNode.Kind.ENDLESS_LOOP) {
        return;
      }
      if (first == null && isCallOf(node, function)) {
        first = node;
      }
    }
    if (first != null) {
      reporter.warning(
          CWarning.INFINITE_RECURSION,
          first.syntax().position(),
          quote(function.name)
              + " calls itself on every path, until the stack overflows; it needs a case that returns without the call");
    }
  }

  private static boolean isCallOf(FlowNode node, Symbol function) {
    return node.kind == FlowNode.Kind.CALL && node.syntax().callee() == function;
  }

  private void checkFallthrough(ControlFlowGraph.CaseBoundary boundary) {
    Position label = boundary.label().position();
    if (!boundary.end().live || label.isInMacro()) {
      return;
    }
    int from = Math.max(boundary.last().line(), label.line() - MAX_COMMENT_LINES);
    for (int line = from; line <= label.line(); line++) {
      String text = Ascii.toLowerCase(lines.at(new Position(label.source(), line, 1)));
      if ((text.contains("fall") && text.contains("thr")) || text.contains("no break")) {
        return;
      }
    }
    reporter.warning(
        CWarning.IMPLICIT_FALLTHROUGH,
        boundary.last(),
        "after this, the code of the "
            + boundary.label().describe()
            + " on line "
            + label.presumedLine()
            + " runs too; add 'break;', or the comment /* fall through */ if that is meant");
  }

  private void checkEnumerators(ControlFlowGraph.OpenSwitch open) {
    Enumeration enumeration = open.selector().type().enumeration();
    if (enumeration == null) {
      return;
    }
    for (Map.Entry<String, Integer> constant : enumeration.constants().entrySet()) {
      if (!open.statement().cases().containsKey(constant.getValue())) {
        reporter.warning(
            CWarning.SWITCH,
            open.statement().position(),
            "this 'switch' has no case for " + quote(constant.getKey()) + ", and no 'default'");
        return;
      }
    }
  }
}
