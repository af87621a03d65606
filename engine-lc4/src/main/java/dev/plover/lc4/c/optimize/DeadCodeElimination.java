package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Mark-and-sweep dead code elimination on SSA form: keeps the instructions that have an effect, and
 * those that they depend on. Linear in the size of the procedure.
 */
final class DeadCodeElimination {
  private DeadCodeElimination() {}

  static void remove(Procedure procedure) {
    Instruction[] definitions = new Instruction[procedure.numberTemps().size()];
    Deque<Instruction> pending = new ArrayDeque<>();
    for (Instruction instruction : procedure.instructions()) {
      if (instruction.result != null) {
        definitions[instruction.result.id] = instruction;
      }
      if (instruction.hasEffect()) {
        pending.push(instruction);
      }
    }
    BitSet needed = new BitSet();
    while (!pending.isEmpty()) {
      for (Value operand : pending.pop().operands) {
        if (operand instanceof Temp temp && !needed.get(temp.id) && definitions[temp.id] != null) {
          needed.set(temp.id);
          pending.push(definitions[temp.id]);
        }
      }
    }
    for (BasicBlock block : procedure.blocks) {
      List<Instruction> kept = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        if (instruction.hasEffect() || needed.get(instruction.target().id)) {
          kept.add(instruction);
        }
      }
      block.instructions = kept;
    }
  }
}
