package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds reads of a variable that was never set, and of a pointer that was freed.
 *
 * <p>A plain search of the graph finds the reads that a path reaches from the declaration, or from
 * the {@code free}, without passing a store. If other paths do bring a value, the code is often
 * right, as in {@code if (c) x = 1; ... if (c) use(x);}. So such a read is reported only once a
 * path to it is found whose tests do not contradict each other. That second search follows a
 * bounded number of paths through each node, and a file's searches share a budget of steps; both
 * limits can only lose a warning.
 */
final class DataFlowLints {
  private static final int MAX_PATHS_PER_NODE = 24;
  private static final int MAX_FACTS = 64;
  private static final long MAX_STEPS = 3_000_000;

  /**
   * A path so far. It is {@code exposed} if it has not passed a store since it passed the origin.
   */
  private record Path(FlowNode node, boolean exposed, PathFacts facts) {}

  /** The search for what some words' value reaches. */
  private final class UntilSet extends Reach {
    private final FlowNode.Words words;

    UntilSet(FlowNode.Words words) {
      this.words = words;
    }

    @Override
    boolean passes(FlowNode node) {
      return ++steps < MAX_STEPS && node.live && !node.maySet(words) && !isRead(node, words);
    }
  }

  private final Reporter reporter;
  private long steps;

  DataFlowLints(Reporter reporter) {
    this.reporter = reporter;
  }

  void check(ControlFlowGraph graph) {
    Map<Symbol, FlowNode> declarations = new HashMap<>();
    Map<Symbol, Set<Long>> tried = new HashMap<>();
    for (FlowNode node : graph.nodes) {
      if (!node.live || steps >= MAX_STEPS) {
        continue;
      }
      if (node.kind == FlowNode.Kind.DECLARE) {
        declarations.put(node.words().variable(), node);
        tried.put(node.words().variable(), new HashSet<>());
      } else if (node.kind == FlowNode.Kind.CALL) {
        checkFree(graph, node);
      } else if (node.kind == FlowNode.Kind.READ) {
        FlowNode.Words words = node.words();
        FlowNode declaration = declarations.get(words.variable());
        long range = (long) words.start() << Integer.SIZE | words.end();
        if (declaration != null
            && requireNonNull(tried.get(words.variable())).add(range)
            && reportUnset(graph, declaration, words)) {
          declarations.remove(words.variable());
        }
      }
    }
  }

  /** Returns whether a read of just these words was reported. */
  private boolean reportUnset(ControlFlowGraph graph, FlowNode declaration, FlowNode.Words words) {
    List<FlowNode> reads = new ArrayList<>();
    List<FlowNode> afterStores = new ArrayList<>();
    for (FlowNode node : new UntilSet(words).from(declaration.successors)) {
      if (isRead(node, words)) {
        reads.add(node);
      } else if (node.maySet(words)) {
        afterStores.addAll(node.successors);
      }
    }
    if (reads.isEmpty()) {
      return false;
    }
    Set<FlowNode> withValue =
        new Reach() {
          @Override
          boolean passes(FlowNode node) {
            return ++steps < MAX_STEPS && node.live && node != declaration;
          }
        }.from(afterStores);
    if (steps >= MAX_STEPS) {
      return false;
    }
    reads.sort(Comparator.comparingInt(read -> read.syntax().position().line()));
    for (FlowNode read : reads) {
      if (!withValue.contains(read)) {
        warn(CWarning.UNINITIALIZED, read, " is used before it is set, and holds garbage");
        return true;
      }
    }
    // Which elements of an array a loop sets is more than the tests along a path can tell.
    FlowNode read =
        words.variable().type.isScalar() ? feasible(graph, declaration, words, reads) : null;
    if (read != null) {
      warn(
          CWarning.MAYBE_UNINITIALIZED,
          read,
          " may be used before it is set: some path to here skips every assignment to it");
    }
    return read != null;
  }

  private void warn(CWarning kind, FlowNode read, String problem) {
    Symbol variable = read.words().variable();
    Syntax object = read.syntax();
    String part =
        object.form() == Form.NAME
            ? ""
            : object.form() == Form.MEMBER ? "this member of " : "this element of ";
    reporter.warning(
        kind,
        Expressions.outermost(object).position(),
        part
            + quote(variable.name)
            + problem
            + "; give it a value where it is declared, on line "
            + variable.position.presumedLine());
  }

  private void checkFree(ControlFlowGraph graph, FlowNode call) {
    Syntax syntax = call.syntax();
    Symbol pointer =
        Expressions.libraryFunction(syntax).equals("free") && syntax.arguments().size() == 1
            ? syntax.last().withoutCasts().symbol()
            : null;
    if (pointer == null || pointer.hasStaticStorage() || pointer.addressTaken) {
      return;
    }
    FlowNode.Words words = FlowNode.Words.of(pointer);
    List<FlowNode> uses = new ArrayList<>();
    Reach untilSet =
        new Reach() {
          @Override
          boolean passes(FlowNode node) {
            return ++steps < MAX_STEPS && node.live && !node.maySet(words);
          }
        };
    for (FlowNode node : untilSet.from(call.successors)) {
      if (isRead(node, words) && (node.role == Role.DEREFERENCED || node.role == Role.ARGUMENT)) {
        uses.add(node);
      }
    }
    FlowNode use = uses.isEmpty() ? null : feasible(graph, call, words, uses);
    if (use != null) {
      reporter.warning(
          CWarning.USE_AFTER_FREE,
          use.syntax().position(),
          quote(pointer.name)
              + " is used after it was freed on line "
              + syntax.position().presumedLine());
    }
  }

  /** Returns a target that a consistent path reaches from the origin with no store between. */
  private @Nullable FlowNode feasible(
      ControlFlowGraph graph, FlowNode origin, FlowNode.Words words, List<FlowNode> targets) {
    Set<FlowNode> wanted = new HashSet<>(targets);
    Map<FlowNode, List<PathFacts>> seenExposed = new HashMap<>();
    Map<FlowNode, List<PathFacts>> seenOtherwise = new HashMap<>();
    Deque<Path> pending = new ArrayDeque<>(List.of(new Path(graph.entry, false, PathFacts.NONE)));
    while (!pending.isEmpty() && steps < MAX_STEPS) {
      Interrupts.check();
      Path path = pending.remove();
      FlowNode node = path.node();
      if (path.exposed() && wanted.contains(node)) {
        return node;
      }
      steps += 1 + path.facts().size();
      PathFacts facts = path.facts().after(node);
      boolean exposed = node == origin || (path.exposed() && !node.maySet(words));
      if (facts != null
          && facts.size() <= MAX_FACTS
          && isNew(exposed ? seenExposed : seenOtherwise, node, facts)) {
        for (FlowNode next : node.successors) {
          pending.add(new Path(next, exposed, facts));
        }
      }
    }
    return null;
  }

  private static boolean isNew(
      Map<FlowNode, List<PathFacts>> seen, FlowNode node, PathFacts facts) {
    seen.putIfAbsent(node, new ArrayList<>());
    List<PathFacts> earlier = requireNonNull(seen.get(node));
    if (earlier.size() == MAX_PATHS_PER_NODE) {
      return false;
    }
    for (PathFacts known : earlier) {
      if (known.subsumes(facts)) {
        return false;
      }
    }
    return earlier.add(facts);
  }

  private static boolean isRead(FlowNode node, FlowNode.Words words) {
    return node.is(FlowNode.Kind.READ, words)
        && node.words().start() == words.start()
        && node.words().end() == words.end();
  }
}
