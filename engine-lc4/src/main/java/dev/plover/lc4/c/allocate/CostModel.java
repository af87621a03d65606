package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.isa.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the cost of code in executed instructions, with each word of its size counted as half
 * an instruction.
 */
final class CostModel {
  private static final double WORD = 0.5;

  private CostModel() {}

  static double ofInstruction(double frequency) {
    return frequency + WORD;
  }

  static double of(List<Instruction> code, double frequency) {
    int words = 0;
    for (Instruction instruction : code) {
      words += instruction instanceof Copy ? wordsToMake(instruction.operands[0]) : 1;
    }
    return words * ofInstruction(frequency);
  }

  /** Code on the edge from a branch needs a block of its own, and as often as not a jump. */
  static double ofDetour(BasicBlock from, BasicBlock to) {
    return from.exit() instanceof Branch ? 0.7 * ofInstruction(from.frequencyTo(to)) : 0;
  }

  /** Returns the words of code that put a value in a register; null stands for a reload. */
  static int wordsToMake(@Nullable Value value) {
    boolean two =
        value instanceof IntConstant number
            ? !Field.IMM9.fits(number.value())
            : value instanceof Address address && address.object() instanceof Global;
    return two ? 2 : 1;
  }
}
