package dev.plover.lc4.c.lint;

import dev.plover.api.support.Interrupts;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/** A breadth-first search of a {@link ControlFlowGraph}, in time linear in what it reaches. */
abstract class Reach {
  private final Set<FlowNode> reached = new LinkedHashSet<>();

  /** Returns whether the search goes on beyond a node that it has reached. */
  abstract boolean passes(FlowNode node);

  /** Returns a search that follows every path that can be taken. */
  static Reach everywhere() {
    return new Reach() {
      @Override
      boolean passes(FlowNode node) {
        return node.kind != FlowNode.Kind.BARRIER;
      }
    };
  }

  /** Adds what can be reached from these nodes, and returns all that has been, nearest first. */
  final Set<FlowNode> from(Collection<FlowNode> starts) {
    Deque<FlowNode> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      Interrupts.check();
      FlowNode node = pending.remove();
      if (reached.add(node) && passes(node)) {
        pending.addAll(node.successors);
      }
    }
    return reached;
  }
}
