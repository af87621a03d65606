package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each path to a bare return a return of its own. A path that makes no call then needs no
 * frame, and the emitter joins again those returns that come out alike and long.
 */
final class OwnReturns {
  private OwnReturns() {}

  static void separate(Procedure procedure) {
    boolean calls = false;
    for (Instruction instruction : procedure.instructions()) {
      calls |= instruction instanceof Call;
    }
    if (!calls) {
      return;
    }
    List<Block> blocks = new ArrayList<>();
    for (Block block : procedure.blocks) {
      if (block.instructions.get(0) instanceof Return exit && block.predecessors.size() > 1) {
        for (Block from : block.predecessors) {
          Block own = new Block();
          own.instructions.add(exit.duplicate());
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
