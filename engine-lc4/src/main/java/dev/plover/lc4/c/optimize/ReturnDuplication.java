package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import java.util.ArrayList;
import java.util.List;

/**
 * Tail duplication of bare returns, which prepares for shrink-wrapping: a path that makes no call
 * then needs no frame. The emitter merges again those epilogues that come out alike and long.
 */
final class ReturnDuplication {
  private ReturnDuplication() {}

  static void separate(Procedure procedure) {
    boolean calls = false;
    for (Instruction instruction : procedure.instructions()) {
      calls |= instruction instanceof Call;
    }
    if (!calls) {
      return;
    }
    List<BasicBlock> blocks = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      if (block.instructions.get(0) instanceof Return exit && block.predecessors.size() > 1) {
        for (BasicBlock from : block.predecessors) {
          BasicBlock own = new BasicBlock();
          own.instructions.add(exit.duplicate());
          own.exit().standBefore(exit);
          from.redirect(block, own);
          blocks.add(own);
        }
      } else {
        blocks.add(block);
      }
    }
    procedure.blocks = blocks;
  }
}
