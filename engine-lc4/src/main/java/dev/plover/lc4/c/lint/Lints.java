package dev.plover.lc4.c.lint;

import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.report.LineIndex;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.tree.TranslationUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The pass that looks for a beginner's mistakes in a file that has no errors. It reads the source
 * as it was written and changes nothing, so warnings and generated code cannot affect each other.
 */
public final class Lints {
  private Lints() {}

  /**
   * Reports the warnings about one file.
   *
   * @param lccMode whether to pass over the habits of programs that are written for lcc
   */
  public static void run(
      Source source, TranslationUnit unit, SyntaxIndex index, boolean lccMode, Reporter reporter) {
    if (!index.isComplete()) {
      return;
    }
    List<ControlFlowGraph> graphs = graphsOf(unit, index);
    LineIndex lines = new LineIndex();
    new LayoutLints(index, lines, reporter).check();
    new UnusedLints(graphs, reporter).checkFile(source, unit);
    ReachabilityLints reachability = new ReachabilityLints(lines, reporter);
    DataFlowLints dataFlow = new DataFlowLints(reporter);
    OperatorLints operators = new OperatorLints(reporter);
    LiteralLints literals = new LiteralLints(lccMode, reporter);
    FormatLints formats = new FormatLints(lccMode, reporter);
    SequencePointLints sequencePoints = new SequencePointLints(reporter);
    for (SyntaxIndex.InitialValue initial : index.initialValues()) {
      literals.checkStored(initial.target(), initial.value());
      BoundsLints.checkAllocation(initial.target(), initial.value(), reporter);
    }
    for (ControlFlowGraph graph : graphs) {
      reachability.check(graph);
      dataFlow.check(graph);
      ComparisonLints comparisons = new ComparisonLints(graph, reporter);
      BoundsLints bounds = new BoundsLints(graph, reporter);
      EscapeLints escapes = new EscapeLints(graph, reporter);
      for (Syntax expression : graph.fullExpressions) {
        sequencePoints.check(expression);
      }
      for (Evaluation evaluation : graph.evaluations) {
        Interrupts.check();
        operators.check(evaluation);
        formats.check(evaluation.syntax());
        // Code under if (0), or the like, is often there for other values of some constant.
        if (evaluation.node().live) {
          literals.check(evaluation);
          comparisons.check(evaluation);
          bounds.check(evaluation);
          escapes.check(evaluation);
        }
      }
    }
  }

  /** A helper that never returns may be defined after its callers, who then need a second look. */
  private static List<ControlFlowGraph> graphsOf(TranslationUnit unit, SyntaxIndex index) {
    Set<Symbol> neverReturning = new HashSet<>();
    List<ControlFlowGraph> graphs = new ArrayList<>();
    for (FunctionDefinition function : unit.functions()) {
      ControlFlowGraph graph = ControlFlowBuilder.build(function, index, neverReturning);
      graphs.add(graph);
      if (!graph.exit.live) {
        neverReturning.add(function.symbol());
      }
    }
    for (int i = 0; i < graphs.size(); i++) {
      if (graphs.get(i).callsAnyOf(neverReturning)) {
        graphs.set(i, ControlFlowBuilder.build(graphs.get(i).function, index, neverReturning));
      }
    }
    return graphs;
  }
}
