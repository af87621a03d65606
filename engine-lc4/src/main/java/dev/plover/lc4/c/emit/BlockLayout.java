package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction.Jump;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Orders blocks so that few jumps are executed, by joining them into chains, the most profitable
 * edge first (Pettis and Hansen, "Profile guided code positioning", 1990). This is what puts the
 * test of a loop at its bottom. It takes O(e log e) time for e edges.
 */
final class BlockLayout {
  private record Edge(BasicBlock from, BasicBlock to, double saving) implements Comparable<Edge> {
    @Override
    public int compareTo(Edge other) {
      return Double.compare(other.saving, saving);
    }
  }

  private BlockLayout() {}

  static List<BasicBlock> of(List<BasicBlock> blocks) {
    int count = blocks.size();
    @Nullable BasicBlock[] next = new BasicBlock[count];
    boolean[] hasPrevious = new boolean[count];
    // For the first or last block of a chain, the index of its other end.
    int[] otherEnd = new int[count];
    for (int i = 0; i < count; i++) {
      otherEnd[i] = i;
    }
    for (Edge edge : edgesOf(blocks)) {
      int from = edge.from().index;
      int to = edge.to().index;
      if (next[from] == null && !hasPrevious[to] && otherEnd[from] != to) {
        next[from] = edge.to();
        hasPrevious[to] = true;
        int first = otherEnd[from];
        int last = otherEnd[to];
        otherEnd[first] = last;
        otherEnd[last] = first;
      }
    }
    List<BasicBlock> order = new ArrayList<>(count);
    for (BasicBlock first : blocks) {
      for (BasicBlock block = hasPrevious[first.index] ? null : first;
          block != null;
          block = next[block.index]) {
        order.add(block);
      }
    }
    return order;
  }

  /** A branch costs the same taken or not, so it saves only the jump on its rarer side. */
  private static List<Edge> edgesOf(List<BasicBlock> blocks) {
    List<Edge> edges = new ArrayList<>();
    for (BasicBlock from : blocks) {
      double saving = from.frequency;
      for (BasicBlock to : from.successors()) {
        saving = Math.min(saving, from.frequencyTo(to));
      }
      for (BasicBlock to : from.successors()) {
        // Other things being equal, the source's order is the easiest to read.
        edges.add(
            new Edge(
                from,
                to,
                saving
                    * (from.exit() instanceof Jump ? 1.02 : 1)
                    * (to.index == from.index + 1 ? 1.01 : 1)));
      }
    }
    Collections.sort(edges);
    return edges;
  }
}
