package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import java.util.Arrays;

/** Turns {@code if (c) x = a; else x = b;} into {@code x = b; if (c) x = a;}, which has no jump. */
final class DiamondFlattening {
  private DiamondFlattening() {}

  static void flatten(Procedure procedure) {
    for (BasicBlock block : procedure.blocks) {
      if (block.exit() instanceof Branch branch && !hoist(block, branch, 1)) {
        hoist(block, branch, 0);
      }
    }
  }

  private static boolean hoist(BasicBlock block, Branch branch, int side) {
    BasicBlock arm = branch.targets[side];
    BasicBlock other = branch.targets[1 - side];
    if (!isAssignment(arm)
        || !isAssignment(other)
        || arm.successors()[0] != other.successors()[0]
        || !(arm.instructions.get(0) instanceof Copy copy)) {
      return false;
    }
    Temp target = copy.target();
    Instruction rival = other.instructions.get(0);
    if (rival.result != target || reads(rival, target) || reads(branch, target)) {
      return false;
    }
    copy.standBefore(branch);
    block.append(arm.instructions.remove(0));
    return true;
  }

  private static boolean isAssignment(BasicBlock block) {
    return block.predecessors.size() == 1
        && block.instructions.size() == 2
        && block.exit() instanceof Jump;
  }

  private static boolean reads(Instruction instruction, Temp temp) {
    return Arrays.asList(instruction.operands).contains(temp);
  }
}
