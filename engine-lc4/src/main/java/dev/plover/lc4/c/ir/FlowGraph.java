package dev.plover.lc4.c.ir;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Instruction.Jump;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps a procedure's blocks in order and their edges known. */
public final class FlowGraph {
  private FlowGraph() {}

  /**
   * Drops what cannot be reached, finds each block's predecessors, and puts the blocks in reverse
   * postorder, as near to their present order as that allows.
   */
  public static void update(Procedure procedure) {
    List<Block> blocks = procedure.blocks;
    number(blocks);
    List<Block> order = postorder(blocks);
    Collections.reverse(order);
    number(order);
    for (Block block : order) {
      block.predecessors.clear();
    }
    for (Block block : order) {
      Block[] successors = block.successors();
      if (successors.length == 2 && successors[0] == successors[1]) {
        block.setExit(new Jump(block.exit().position, successors[0]));
      }
      for (Block successor : block.successors()) {
        successor.predecessors.add(block);
      }
    }
    procedure.blocks = order;
  }

  private static void number(List<Block> blocks) {
    for (int i = 0; i < blocks.size(); i++) {
      blocks.get(i).index = i;
    }
  }

  private static List<Block> postorder(List<Block> blocks) {
    List<Block> order = new ArrayList<>(blocks.size());
    boolean[] seen = new boolean[blocks.size()];
    Deque<Block> path = new ArrayDeque<>();
    path.push(blocks.get(0));
    seen[0] = true;
    while (!path.isEmpty()) {
      Block latest = null;
      for (Block successor : path.element().successors()) {
        if (!seen[successor.index] && (latest == null || successor.index > latest.index)) {
          latest = successor;
        }
      }
      if (latest == null) {
        order.add(path.pop());
      } else {
        seen[latest.index] = true;
        path.push(latest);
      }
    }
    return order;
  }

  /** Returns whether an edge comes back to a block. */
  public static boolean isHeader(Block block) {
    List<Block> from = block.predecessors;
    return !from.isEmpty() && from.get(from.size() - 1).index >= block.index;
  }

  /**
   * Returns a new block on an edge. It is left to the caller to add it to the procedure, by {@link
   * #insert}.
   */
  public static Block split(Block from, Block to) {
    Block between = new Block();
    between.instructions.add(new Jump(from.exit().position, to));
    between.frequency = from.frequencyTo(to);
    from.redirect(to, between);
    return between;
  }

  /** Adds new blocks that each jump to an old one, just before it, and updates the graph. */
  public static void insert(Procedure procedure, List<Block> added) {
    if (added.isEmpty()) {
      return;
    }
    Map<Block, List<Block>> before = new HashMap<>();
    for (Block block : added) {
      before.putIfAbsent(block.successors()[0], new ArrayList<>());
      requireNonNull(before.get(block.successors()[0])).add(block);
    }
    List<Block> all = new ArrayList<>();
    for (Block block : procedure.blocks) {
      all.addAll(before.getOrDefault(block, List.of()));
      all.add(block);
    }
    procedure.blocks = all;
    update(procedure);
  }
}
