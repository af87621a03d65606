package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.isa.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns a shift by a variable, which the machine lacks, into a loop. Not for SSA form. */
final class ShiftExpansion {
  private ShiftExpansion() {}

  static void run(Procedure procedure) {
    List<BasicBlock> blocks = new ArrayList<>();
    for (BasicBlock original : procedure.blocks) {
      List<Instruction> instructions = original.instructions;
      original.instructions = new ArrayList<>();
      blocks.add(original);
      for (Instruction instruction : instructions) {
        if (instruction instanceof Binary shift
            && shift.op.isShift()
            && !(shift.operands[1] instanceof IntConstant count
                && Field.UIMM4.fits(count.value()))) {
          expand(shift, blocks);
        } else {
          blocks.get(blocks.size() - 1).instructions.add(instruction);
        }
      }
    }
    procedure.blocks = blocks;
  }

  private static void expand(Binary shift, List<BasicBlock> blocks) {
    SourcePoint at = shift.position;
    Temp value = shift.target();
    Temp count = new Temp();
    BasicBlock test = new BasicBlock();
    BasicBlock step = new BasicBlock();
    BasicBlock after = new BasicBlock();
    Copy first = new Copy(at, count, shift.operands[1]);
    first.standBefore(shift);
    Collections.addAll(
        blocks.get(blocks.size() - 1).instructions,
        first,
        new Copy(at, value, shift.operands[0]),
        new Jump(at, test));
    Collections.addAll(
        test.instructions,
        new Binary(at, count, Op.ADD, count, new IntConstant(-1)),
        new Branch(at, Condition.GREATER_OR_EQUAL, count, IntConstant.ZERO, step, after));
    Collections.addAll(
        step.instructions,
        new Binary(at, value, shift.op, value, IntConstant.ONE),
        new Jump(at, test));
    Collections.addAll(blocks, test, step, after);
  }
}
