package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import java.util.List;

/**
 * Iterative data-flow analysis of a unit: forward for dirty registers, and backward for live ones.
 * Each pass is linear, and the passes are about as many as loops nest deep.
 *
 * <p>It tells which registers a unit has to write to the CPU when it calls or leaves, and which it
 * has to read when it starts or a call returns. Moving all nine each time would cost more than most
 * functions do.
 */
final class RegisterFlow {
  private RegisterFlow() {}

  /** Fills in {@link InstructionNode#dirty} and {@link InstructionNode#live}. */
  static void analyze(List<InstructionNode> instructions) {
    boolean changed;
    do {
      changed = propagateDirty(instructions);
    } while (changed);
    do {
      changed = propagateLive(instructions);
    } while (changed);
  }

  private static boolean propagateDirty(List<InstructionNode> instructions) {
    boolean changed = false;
    for (InstructionNode instruction : instructions) {
      int dirty = instruction.dirtyAfter();
      for (InstructionNode successor : instruction.successors) {
        changed |= (dirty & ~successor.dirty) != 0 && successor.pc <= instruction.pc;
        successor.dirty |= dirty;
      }
    }
    return changed;
  }

  private static boolean propagateLive(List<InstructionNode> instructions) {
    boolean changed = false;
    for (int i = instructions.size() - 1; i >= 0; i--) {
      InstructionNode instruction = instructions.get(i);
      // A register that may be dirty may be written out, so its local is live on every path.
      int live = instruction.dirty;
      if (!instruction.opcode.isCall()) {
        for (InstructionNode successor : instruction.successors) {
          live |= successor.live;
        }
      }
      live = (live & ~instruction.writes) | instruction.reads;
      if (instruction.isLoopHead || instruction.opcode == Opcode.LDR) {
        // These can bail before they have written anything.
        live |= instruction.dirty;
      }
      changed |= live != instruction.live && instruction.isLoopHead;
      instruction.live = live;
    }
    return changed;
  }
}
