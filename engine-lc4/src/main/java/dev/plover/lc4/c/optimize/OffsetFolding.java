package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.isa.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves the constant parts of addresses into the offsets of LDR and STR, where they are free. */
final class OffsetFolding {
  /**
   * The operands of phis, which are not folded. Folding the {@code i + 1} that becomes the next
   * {@code i} would keep the old {@code i} live beside the new.
   */
  private final Set<Value> carried;

  private OffsetFolding(Procedure procedure) {
    carried = PhiSimplification.operandsIn(procedure);
  }

  static void run(Procedure procedure) {
    OffsetFolding folding = new OffsetFolding(procedure);
    for (BasicBlock block : procedure.blocks) {
      List<Instruction> folded = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Access access) {
          folding.foldInto(access, folded);
        } else if (instruction instanceof Binary sum
            && sum.op == Op.ADD
            && sum.operands[1] instanceof IntConstant outer) {
          Binary inner = folding.stepOf(sum.operands[0]);
          if (inner != null) {
            sum.rewriteTo(
                Op.ADD, inner.operands[0], new IntConstant(amountOf(inner) + outer.value()));
          }
        }
        folded.add(instruction);
      }
      block.instructions = folded;
    }
  }

  private void foldInto(Access access, List<Instruction> before) {
    access.operands[0] = withoutConstant(access.operands[0], access);
    Binary sum = sumOf(access.operands[0]);
    if (sum == null) {
      return;
    }
    Value left = withoutConstant(sum.operands[0], access);
    Value right = withoutConstant(sum.operands[1], access);
    if (!left.equals(sum.operands[0]) || !right.equals(sum.operands[1])) {
      Temp base = new Temp();
      base.definition = new Binary(access.position, base, Op.ADD, left, right);
      before.add(base.definition);
      access.operands[0] = base;
    }
  }

  private Value withoutConstant(Value term, Access access) {
    Binary step = stepOf(term);
    if (step != null && absorb(access, amountOf(step))) {
      return step.operands[0];
    }
    return term instanceof Address address && absorb(access, address.offset())
        ? address.plus(-address.offset())
        : term;
  }

  private static boolean absorb(Access access, int amount) {
    boolean fits = Field.IMM6.fits(access.offset + amount);
    if (fits) {
      access.offset += amount;
    }
    return fits;
  }

  private @Nullable Binary sumOf(Value value) {
    return value instanceof Temp temp
            && temp.definition instanceof Binary sum
            && sum.op == Op.ADD
            && !carried.contains(temp)
        ? sum
        : null;
  }

  private @Nullable Binary stepOf(Value value) {
    Binary sum = sumOf(value);
    return sum != null && sum.operands[1] instanceof IntConstant ? sum : null;
  }

  private static int amountOf(Binary step) {
    return ((IntConstant) step.operands[1]).value();
  }
}
