package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Procedure;
import java.util.List;

/** Removes blocks that only jump, and joins blocks that always run together. Not for SSA form. */
public final class Tidying {
  private Tidying() {}

  public static void run(Procedure procedure) {
    FlowGraph.update(procedure);
    List<Block> blocks = procedure.blocks;
    // From the end, so that a chain of forward jumps is followed once and not by each of its links.
    for (int i = blocks.size() - 1; i >= 0; i--) {
      Block[] targets = blocks.get(i).successors();
      for (int k = 0; k < targets.length; k++) {
        targets[k] = targets[k].isEmpty() ? targets[k].successors()[0] : targets[k];
      }
    }
    FlowGraph.update(procedure);
    boolean[] absorbed = new boolean[procedure.blocks.size()];
    for (Block block : procedure.blocks) {
      while (!absorbed[block.index]
          && block.exit() instanceof Jump jump
          && jump.targets[0].predecessors.size() == 1) {
        block.instructions.remove(block.instructions.size() - 1);
        block.instructions.addAll(jump.targets[0].instructions);
        absorbed[jump.targets[0].index] = true;
      }
    }
    FlowGraph.update(procedure);
  }
}
