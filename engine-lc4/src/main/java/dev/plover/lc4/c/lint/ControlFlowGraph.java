package dev.plover.lc4.c.lint;

import com.google.common.collect.Sets;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The paths through one function, with a node for each access to a variable and each call. */
final class ControlFlowGraph {
  /**
   * A statement and the node at which it starts.
   *
   * @param afterJump whether the statement just before it is a jump or a return
   */
  record StatementStart(Stmt statement, Position position, FlowNode node, boolean afterJump) {}

  /**
   * The code before a {@code case} or {@code default} that has code of its own.
   *
   * @param last the last statement of that code
   * @param end where it ends
   */
  record CaseBoundary(Position last, FlowNode end, Token label) {}

  /** A loop, and the range of {@link #nodes} that its body has. */
  record LoopBody(Stmt.Loop loop, Syntax test, Syntax step, int firstNode, int endNode) {}

  /** A {@code switch} without a {@code default}. */
  record OpenSwitch(Stmt.Switch statement, Syntax selector) {}

  final FunctionDefinition function;
  final FlowNode entry = new FlowNode(FlowNode.Kind.JOIN);

  /** The closing brace. */
  final FlowNode end = new FlowNode(FlowNode.Kind.JOIN);

  /** Where the closing brace and every {@code return} lead. */
  final FlowNode exit = new FlowNode(FlowNode.Kind.JOIN);

  // Each of these is in the order of the source.
  final List<FlowNode> nodes = new ArrayList<>();
  final List<Evaluation> evaluations = new ArrayList<>();
  final List<Syntax> fullExpressions = new ArrayList<>();
  final List<StatementStart> statements = new ArrayList<>();
  final List<CaseBoundary> caseBoundaries = new ArrayList<>();
  final List<LoopBody> loops = new ArrayList<>();
  final List<OpenSwitch> openSwitches = new ArrayList<>();
  final List<Symbol> locals = new ArrayList<>();
  final List<Token> unusedLabels = new ArrayList<>();

  private final Set<Syntax> loopTests = Sets.newIdentityHashSet();

  ControlFlowGraph(FunctionDefinition function) {
    this.function = function;
  }

  /** Returns whether an assumption is that of a {@code for} loop's whole test. */
  boolean isLoopTest(FlowNode assumption) {
    return loopTests.contains(assumption.syntax());
  }

  void add(LoopBody loop) {
    loops.add(loop);
    loopTests.add(loop.test());
  }

  boolean callsAnyOf(Set<Symbol> functions) {
    for (FlowNode node : nodes) {
      if (node.kind == FlowNode.Kind.CALL && functions.contains(node.syntax().callee())) {
        return true;
      }
    }
    return false;
  }
}
