package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Terminator;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Jump threading: sends a block that has just set a temp to a constant past the test of that temp.
 * This removes the truth values of inlined predicates, and the first test of most {@code for}
 * loops. It looks a fixed distance from each jump, and so takes linear time.
 */
final class JumpThreading {
  private static final int LOOK_BACK = 24;
  private static final int MAX_COPIES = 3;

  private JumpThreading() {}

  static void run(Procedure procedure) {
    boolean changed = false;
    for (BasicBlock block : procedure.blocks) {
      changed |= block.exit() instanceof Jump && thread(block);
    }
    if (changed) {
      SimplifyCfg.run(procedure);
    }
  }

  private static boolean thread(BasicBlock block) {
    List<Instruction> path =
        new ArrayList<>(
            block.instructions.subList(
                Math.max(0, block.instructions.size() - LOOK_BACK), block.instructions.size()));
    List<Instruction> copies = new ArrayList<>();
    BasicBlock next = block.successors()[0];
    for (int hops = 0; hops < MAX_COPIES; hops++) {
      for (Instruction instruction : next.instructions) {
        if (instruction instanceof Copy && copies.size() < MAX_COPIES) {
          copies.add(instruction);
        } else if (!(instruction instanceof Terminator)) {
          return false;
        }
      }
      if (!(next.exit() instanceof Jump)) {
        break;
      }
      next = next.successors()[0];
    }
    if (!(next.exit() instanceof Branch branch)
        || !copies.containsAll(next.instructions.subList(0, next.instructions.size() - 1))) {
      return false;
    }
    path.addAll(copies);
    BasicBlock target =
        branch.targetFor(known(branch.operands[0], path), known(branch.operands[1], path));
    if (target == null) {
      return false;
    }
    for (Instruction copy : copies) {
      // The copy may change a temp that the jump's bindings name.
      block.exit().bindings = List.of();
      block.exit().position = copy.position;
      block.append(copy.duplicate());
    }
    block.successors()[0] = target;
    return true;
  }

  /** Returns the constant that a value is after some instructions, or else the value itself. */
  private static Value known(Value value, List<Instruction> path) {
    Value source = value;
    for (int i = path.size() - 1; i >= 0 && source instanceof Temp; i--) {
      Instruction instruction = path.get(i);
      if (source.equals(instruction.result)) {
        if (!(instruction instanceof Copy)) {
          return value;
        }
        source = instruction.operands[0];
      }
    }
    return source instanceof IntConstant ? source : value;
  }
}
