package dev.plover.lc4.c.ir;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.Instruction.Jump;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Keeps a procedure's blocks in order and their edges known. */
public final class FlowGraph {
  private FlowGraph() {}

  /**
   * Drops what cannot be reached, finds each block's predecessors, and puts the blocks in reverse
   * postorder, as near to their present order as that allows.
   */
  public static void update(Procedure procedure) {
    Interrupts.check();
    List<BasicBlock> blocks = procedure.blocks;
    number(blocks);
    List<BasicBlock> order = postorder(blocks);
    Collections.reverse(order);
    number(order);
    for (BasicBlock block : order) {
      block.predecessors.clear();
    }
    for (BasicBlock block : order) {
      BasicBlock[] successors = block.successors();
      if (successors.length == 2 && successors[0] == successors[1]) {
        block.setExit(new Jump(block.exit().position, successors[0]));
      }
      for (BasicBlock successor : block.successors()) {
        successor.predecessors.add(block);
      }
    }
    procedure.blocks = order;
  }

  private static void number(List<BasicBlock> blocks) {
    for (int i = 0; i < blocks.size(); i++) {
      blocks.get(i).index = i;
    }
  }

  private static List<BasicBlock> postorder(List<BasicBlock> blocks) {
    List<BasicBlock> order = new ArrayList<>(blocks.size());
    boolean[] seen = new boolean[blocks.size()];
    Deque<BasicBlock> path = new ArrayDeque<>();
    path.push(blocks.get(0));
    seen[0] = true;
    while (!path.isEmpty()) {
      BasicBlock latest = null;
      for (BasicBlock successor : path.element().successors()) {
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

  /** Returns whether a block is the target of a back edge. */
  public static boolean isHeader(BasicBlock block) {
    List<BasicBlock> from = block.predecessors;
    return !from.isEmpty() && from.get(from.size() - 1).index >= block.index;
  }

  /**
   * Returns a new block on an edge. It is left to the caller to add it to the procedure, by {@link
   * #insert}.
   */
  public static BasicBlock split(BasicBlock from, BasicBlock to) {
    BasicBlock between = new BasicBlock();
    between.instructions.add(new Jump(from.exit().position, to));
    between.frequency = from.frequencyTo(to);
    from.redirect(to, between);
    return between;
  }

  /** Adds new blocks that each jump to an old one, just before it, and updates the graph. */
  public static void insert(Procedure procedure, List<BasicBlock> added) {
    if (added.isEmpty()) {
      return;
    }
    ListMultimap<BasicBlock, BasicBlock> before = ArrayListMultimap.create();
    for (BasicBlock block : added) {
      before.put(block.successors()[0], block);
    }
    List<BasicBlock> all = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      all.addAll(before.get(block));
      all.add(block);
    }
    procedure.blocks = all;
    update(procedure);
  }
}
