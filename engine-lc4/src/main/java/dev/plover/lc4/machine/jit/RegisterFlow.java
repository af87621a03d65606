package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import java.util.List;

/**
 * Works out which registers a unit has to write to the CPU when it calls or leaves, and which it
 * has to read when it starts or a call returns. Moving all nine each time would cost more than most
 * functions do.
 */
final class RegisterFlow {
  private RegisterFlow() {}

  /** Fills in {@link Instruction#dirty} and {@link Instruction#needed}. */
  static void analyse(List<Instruction> instructions) {
    boolean changed;
    do {
      changed = spreadDirty(instructions);
    } while (changed);
    do {
      changed = spreadNeeded(instructions);
    } while (changed);
  }

  private static boolean spreadDirty(List<Instruction> instructions) {
    boolean changed = false;
    for (Instruction instruction : instructions) {
      int dirty = instruction.dirtyAfter();
      for (Instruction successor : instruction.successors) {
        changed |= (dirty & ~successor.dirty) != 0 && successor.pc <= instruction.pc;
        successor.dirty |= dirty;
      }
    }
    return changed;
  }

  private static boolean spreadNeeded(List<Instruction> instructions) {
    boolean changed = false;
    for (int i = instructions.size() - 1; i >= 0; i--) {
      Instruction instruction = instructions.get(i);
      // A register that may be dirty may be written out, so its local is needed on every path.
      int needed = instruction.dirty;
      if (!instruction.opcode.isCall()) {
        for (Instruction successor : instruction.successors) {
          needed |= successor.needed;
        }
      }
      needed = (needed & ~instruction.writes) | instruction.reads;
      if (instruction.isLoopHead || instruction.opcode == Opcode.LDR) {
        // These can bail before they have written anything.
        needed |= instruction.dirty;
      }
      changed |= needed != instruction.needed && instruction.isLoopHead;
      instruction.needed = needed;
    }
    return changed;
  }
}
