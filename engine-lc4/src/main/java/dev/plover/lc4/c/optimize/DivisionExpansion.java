package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Op;
import java.util.ArrayList;
import java.util.List;

/** Builds C's signed remainder and unsigned quotient from a signed DIV and an unsigned MOD. */
final class DivisionExpansion {
  private final List<Instruction> code;
  private final Binary division;

  private DivisionExpansion(List<Instruction> code, Binary division) {
    this.code = code;
    this.division = division;
  }

  static void run(Procedure procedure) {
    for (BasicBlock block : procedure.blocks) {
      List<Instruction> code = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Binary binary && binary.op == Op.REM) {
          new DivisionExpansion(code, binary)
              .signedRemainder(binary.operands[0], binary.operands[1]);
        } else if (instruction instanceof Binary binary && binary.op == Op.UDIV) {
          new DivisionExpansion(code, binary)
              .unsignedQuotient(binary.operands[0], binary.operands[1]);
        }
        code.add(instruction);
      }
      block.instructions = code;
    }
  }

  private void signedRemainder(Value a, Value b) {
    Binary quotient = new Binary(division.position, new Temp(), Op.DIV, a, b);
    quotient.remainder = division.remainder;
    code.add(quotient);
    division.rewriteTo(Op.SUB, a, add(Op.MUL, quotient.target(), b));
  }

  private void unsignedQuotient(Value a, Value b) {
    if (b instanceof IntConstant divisor && divisor.value() != 0) {
      int twos = Integer.numberOfTrailingZeros(divisor.value());
      if (twos > 0) {
        // With a factor of two taken out of both, neither has its top bit set.
        division.rewriteTo(
            Op.DIV,
            add(Op.SHR, a, new IntConstant(twos)),
            new IntConstant((char) divisor.value() >> twos));
      } else {
        division.rewriteTo(Op.MUL, exactMultiple(a, b), new IntConstant(inverse(divisor.value())));
      }
      return;
    }
    // Dividing half of a finds all of the quotient but its last bit, if b is not negative to DIV.
    Value multiple = exactMultiple(a, b);
    Value mask = add(Op.XOR, add(Op.SAR, b, new IntConstant(Short.SIZE - 1)), new IntConstant(-1));
    Value half = add(Op.DIV, add(Op.AND, add(Op.SHR, multiple, IntConstant.ONE), mask), b);
    Value most = add(Op.SHL, half, IntConstant.ONE);
    Value zeroOrB = add(Op.SUB, multiple, add(Op.MUL, most, b));
    division.rewriteTo(Op.ADD, most, add(Op.DIV, zeroOrB, b));
  }

  private Value exactMultiple(Value a, Value b) {
    return add(Op.SUB, a, add(Op.MOD, a, b));
  }

  /** Returns the multiplicative inverse of an odd number modulo 65,536, by Newton's method. */
  private static int inverse(int odd) {
    int inverse = odd;
    for (int goodBits = 3; goodBits < Short.SIZE; goodBits *= 2) {
      inverse *= 2 - odd * inverse;
    }
    return inverse;
  }

  private Value add(Op op, Value left, Value right) {
    Temp result = new Temp();
    code.add(new Binary(division.position, result, op, left, right));
    return result;
  }
}
