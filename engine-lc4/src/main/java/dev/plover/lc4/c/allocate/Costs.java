package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.isa.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weighs code by how often it runs and by the words that it takes, in executed instructions. */
final class Costs {
  private static final double WORD = 0.5;

  private Costs() {}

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
  static double ofDetour(Block from, Block to) {
    return from.exit() instanceof Branch ? 0.7 * ofInstruction(from.frequencyTo(to)) : 0;
  }

  /**
   * Returns the words that it takes to get a value, or with null a stored temp, into a register.
   */
  static int wordsToMake(@Nullable Value value) {
    boolean two =
        value instanceof Constant number
            ? !Field.IMM9.fits(number.value())
            : value instanceof Address address && address.object() instanceof Global;
    return two ? 2 : 1;
  }
}
