package dev.plover.lc4.c.lint;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.types.Enumeration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Builds the graph of a function's statements, in one walk. {@link ExpressionFlow} does the rest.
 */
final class ControlFlowBuilder {
  private final ControlFlowGraph graph;
  private final SyntaxIndex index;
  private final ExpressionFlow flow;
  private final Map<Stmt.Label, FlowNode> labels = new LinkedHashMap<>();
  private final Set<Stmt.Label> jumpedTo = new HashSet<>();
  private boolean afterJump;

  private ControlFlowBuilder(
      FunctionDefinition function, SyntaxIndex index, Set<Symbol> neverReturning) {
    this.graph = new ControlFlowGraph(function);
    this.index = index;
    this.flow = new ExpressionFlow(graph, neverReturning);
  }

  /**
   * Returns a function's graph.
   *
   * @param neverReturning the file's functions that are known not to return
   */
  static ControlFlowGraph build(
      FunctionDefinition function, SyntaxIndex index, Set<Symbol> neverReturning) {
    return new ControlFlowBuilder(function, index, neverReturning).build();
  }

  private ControlFlowGraph build() {
    statement(graph.function.body());
    flow.append(graph.end);
    flow.append(graph.exit);
    for (FlowNode node : Reach.everywhere().from(List.of(graph.entry))) {
      node.live = node.kind != FlowNode.Kind.BARRIER;
    }
    for (Stmt.Label label : labels.keySet()) {
      Token name = index.tokenOf(label);
      if (name != null && !isCase(name) && !jumpedTo.contains(label)) {
        graph.unusedLabels.add(name);
      }
    }
    return graph;
  }

  private void statement(Stmt statement) {
    Interrupts.check();
    if (statement instanceof Stmt.Compound compound) {
      compound(compound.statements());
    } else if (statement instanceof Stmt.Expression expression) {
      start(statement, expression.position());
      flow.evaluate(full(expression.expression()), Role.DISCARDED);
    } else if (statement instanceof Stmt.Declare declaration) {
      declare(declaration.variable());
    } else if (statement instanceof Stmt.Initialize initialize) {
      start(statement, initialize.position());
      initialize(initialize.variable(), initialize.initializers());
    } else if (statement instanceof Stmt.If chain) {
      ifChain(chain);
    } else if (statement instanceof Stmt.Loop loop) {
      loop(loop);
    } else if (statement instanceof Stmt.Switch choice) {
      switchStatement(choice);
    } else if (statement instanceof Stmt.Goto jump) {
      start(statement, jump.position());
      jumpedTo.add(jump.label());
      flow.jump(nodeOf(jump.label()));
      afterJump = true;
    } else if (statement instanceof Stmt.Return exit) {
      start(statement, exit.position());
      if (exit.value() != null) {
        flow.evaluate(full(exit.value()), Role.RETURNED);
      }
      flow.jump(graph.exit);
      afterJump = true;
    } else if (statement instanceof Stmt.Label label) {
      join(nodeOf(label));
    }
  }

  private void compound(List<Stmt> statements) {
    int startsAtLastCase = -1;
    for (int i = 0; i < statements.size(); i++) {
      Token label = statements.get(i) instanceof Stmt.Label own ? index.tokenOf(own) : null;
      if (label != null && isCase(label)) {
        int starts = graph.statements.size();
        if (startsAtLastCase >= 0 && starts > startsAtLastCase && doesAnything(statements, i)) {
          graph.caseBoundaries.add(
              new ControlFlowGraph.CaseBoundary(
                  graph.statements.get(starts - 1).position(), flow.current(), label));
        }
        startsAtLastCase = starts;
      }
      statement(statements.get(i));
    }
  }

  /** Returns whether the labels from this one on are followed by more than leaving. */
  private static boolean doesAnything(List<Stmt> statements, int label) {
    for (Stmt statement : statements.subList(label, statements.size())) {
      if (!(statement instanceof Stmt.Label)) {
        return !(statement instanceof Stmt.Goto
            || (statement instanceof Stmt.Return exit && exit.value() == null)
            || (statement instanceof Stmt.Compound block && block.statements().isEmpty()));
      }
    }
    return false;
  }

  private static boolean isCase(Token label) {
    return label.is("case") || label.is("default");
  }

  private void declare(Symbol variable) {
    graph.locals.add(variable);
    flow.access(FlowNode.Kind.DECLARE, FlowNode.Words.of(variable));
  }

  private void initialize(Symbol variable, List<Initializer> initializers) {
    declare(variable);
    for (Initializer initializer : initializers) {
      Syntax value = index.syntaxOf(initializer.value());
      if (value == null) {
        continue;
      }
      graph.fullExpressions.add(value);
      if (variable.type.isScalar()) {
        flow.assign(FlowNode.Words.of(variable), value);
        return;
      }
      flow.evaluate(value, Role.VALUE);
    }
    flow.access(FlowNode.Kind.WRITE, FlowNode.Words.of(variable));
  }

  private void ifChain(Stmt.If chain) {
    start(chain, chain.arms().get(0).position());
    FlowNode done = newJoin();
    for (Stmt.Arm arm : chain.arms()) {
      FlowNode then = newJoin();
      FlowNode next = newJoin();
      flow.test(full(arm.test()), then, next);
      join(then);
      statement(arm.body());
      flow.jump(done);
      join(next);
    }
    statement(chain.otherwise());
    join(done);
  }

  private void loop(Stmt.Loop loop) {
    Syntax test = index.syntaxOf(loop.test());
    boolean endless =
        test == null
            || (test.form() == Form.CONSTANT
                && requireNonNull(test.constant()) != 0
                && (!test.position().isInMacro()
                    || Ascii.equalsIgnoreCase(test.position().macro(), "true")));
    FlowNode top = new FlowNode(endless ? FlowNode.Kind.ENDLESS_LOOP : FlowNode.Kind.JOIN);
    FlowNode done = nodeOf(loop.breakLabel());
    if (loop.testsFirst()) {
      start(loop, loop.position());
    }
    join(top);
    if (loop.testsFirst() && !endless) {
      FlowNode body = newJoin();
      flow.test(full(loop.test()), body, done);
      join(body);
    }
    int firstNode = graph.nodes.size();
    statement(loop.body());
    join(nodeOf(loop.continueLabel()));
    if (loop.step() instanceof Stmt.Expression expression) {
      Syntax step = full(expression.expression());
      if (test != null) {
        graph.add(new ControlFlowGraph.LoopBody(loop, test, step, firstNode, graph.nodes.size()));
      }
      flow.evaluate(step, Role.DISCARDED);
    }
    if (loop.testsFirst() || endless) {
      flow.jump(top);
    } else {
      flow.test(full(loop.test()), top, done);
    }
    join(done);
  }

  private void switchStatement(Stmt.Switch choice) {
    start(choice, choice.position());
    Syntax selector = full(choice.selector());
    flow.evaluate(selector, Role.VALUE);
    for (Map.Entry<Integer, Stmt.Label> entry : choice.cases().entrySet()) {
      FlowNode next = newJoin();
      flow.branch(selector, entry.getKey(), nodeOf(entry.getValue()), next);
      join(next);
    }
    if (index.tokenOf(choice.defaultLabel()) == null) {
      graph.openSwitches.add(new ControlFlowGraph.OpenSwitch(choice, selector));
      if (coversAll(selector, choice.cases().keySet())) {
        flow.append(new FlowNode(FlowNode.Kind.BARRIER));
      }
    }
    flow.jump(nodeOf(choice.defaultLabel()));
    statement(choice.body());
  }

  /** Returns whether there is a case for each constant of an enum, or each remainder. */
  private static boolean coversAll(Syntax selector, Set<Integer> cases) {
    Enumeration enumeration = selector.type().enumeration();
    if (enumeration != null) {
      return cases.containsAll(enumeration.constants().values());
    }
    boolean mask = selector.is(Form.BINARY, "&");
    Integer bound = mask || selector.is(Form.BINARY, "%") ? selector.last().constant() : null;
    if (bound == null || bound <= 0) {
      return false;
    }
    int covered = 0;
    while (cases.contains(covered)) {
      covered++;
    }
    return covered >= (mask ? bound + 1 : bound);
  }

  private void start(Stmt statement, Position at) {
    graph.statements.add(
        new ControlFlowGraph.StatementStart(statement, at, flow.append(newJoin()), afterJump));
    afterJump = false;
  }

  private void join(FlowNode node) {
    flow.append(node);
    afterJump = false;
  }

  private Syntax full(Expr held) {
    Syntax expression = requireNonNull(index.syntaxOf(held));
    graph.fullExpressions.add(expression);
    return expression;
  }

  private FlowNode nodeOf(Stmt.Label label) {
    labels.putIfAbsent(label, newJoin());
    return requireNonNull(labels.get(label));
  }

  private static FlowNode newJoin() {
    return new FlowNode(FlowNode.Kind.JOIN);
  }
}
