package dev.plover.lc4.machine.jit;

import java.util.List;

/**
 * Iterative data-flow analysis of a unit: forward for dirty and wide registers, and backward for
 * live ones. Each pass is linear, and the passes are about as many as loops nest deep.
 *
 * <p>It tells which registers a unit has to write to the CPU when it calls or leaves, and which it
 * has to read when it starts or a call returns. Moving all nine each time would cost more than most
 * functions do.
 */
final class RegisterFlow {
  private RegisterFlow() {}

  /**
   * Fills in the sets of registers of instructions that are in reverse postorder.
   *
   * @param preserved the registers whose locals are compared with the CPU's after a call
   */
  static void analyze(List<InstructionNode> instructions, int preserved) {
    boolean changed;
    do {
      changed = false;
      for (InstructionNode instruction : instructions) {
        changed |= propagateForward(instruction);
      }
    } while (changed);
    do {
      changed = false;
      for (int i = instructions.size() - 1; i >= 0; i--) {
        changed |= updateLive(instructions.get(i), preserved);
      }
    } while (changed);
  }

  /** Returns whether an instruction that this pass has already seen was changed. */
  private static boolean propagateForward(InstructionNode from) {
    boolean changed = from.next != null && propagateForward(from, from.next);
    for (int i = 0; i < from.targets.size(); i++) {
      changed |= propagateForward(from, from.targets.get(i));
    }
    return changed;
  }

  private static boolean propagateForward(InstructionNode from, InstructionNode to) {
    int dirty = to.dirty | from.dirtyAfter();
    int wide = to.wide | from.wideAfter();
    boolean changed = dirty != to.dirty || wide != to.wide;
    to.dirty = dirty;
    to.wide = wide;
    return changed && to.order <= from.order;
  }

  private static boolean updateLive(InstructionNode instruction, int preserved) {
    int after = instruction.next == null ? 0 : instruction.next.live;
    if (instruction.callsOut) {
      after &= preserved;
    }
    for (int i = 0; i < instruction.targets.size(); i++) {
      after |= instruction.targets.get(i).live;
    }
    // A register that may be dirty may be written out, so its local is live on every path.
    int live = (after & ~instruction.writes) | instruction.reads | instruction.dirty;
    boolean changed = live != instruction.live && instruction.isLoopHead;
    instruction.live = live;
    return changed;
  }
}
