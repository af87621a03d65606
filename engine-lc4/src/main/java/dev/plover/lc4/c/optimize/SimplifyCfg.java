package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Procedure;
import java.util.List;

/**
 * Simplifies the control-flow graph in linear time: bypasses blocks that only jump, and merges a
 * block into its only predecessor. Not for SSA form.
 */
public final class SimplifyCfg {
  private SimplifyCfg() {}

  public static void run(Procedure procedure) {
    FlowGraph.update(procedure);
    List<BasicBlock> blocks = procedure.blocks;
    // Going backwards, each empty block already points at the end of its chain of forward jumps.
    for (int i = blocks.size() - 1; i >= 0; i--) {
      BasicBlock[] targets = blocks.get(i).successors();
      for (int k = 0; k < targets.length; k++) {
        targets[k] = targets[k].isEmpty() ? targets[k].successors()[0] : targets[k];
      }
    }
    FlowGraph.update(procedure);
    boolean[] absorbed = new boolean[procedure.blocks.size()];
    for (BasicBlock block : procedure.blocks) {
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
