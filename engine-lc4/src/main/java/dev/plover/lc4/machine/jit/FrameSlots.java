package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.isa.Opcode;
import java.util.List;

/**
 * Register promotion for stack frames: a backward liveness analysis of the words near R5, which a
 * unit keeps in JVM locals. lcc loads a variable for every use, and HotSpot cannot forward a store
 * to a load past another store to the same array.
 *
 * <p>The locals are a write-through cache, so memory is always exact. The live ones are loaded when
 * R5 changes, when a call returns, and when a store through another register lands among them. A
 * set of slots is a bit mask, with bit 0 for {@link #LOWEST_OFFSET}.
 */
final class FrameSlots {
  static final int LOWEST_OFFSET = -Integer.SIZE / 2;

  private FrameSlots() {}

  /**
   * Returns whether R5 is only ever set as a frame pointer is. Any other pointer might be null
   * where a slot is loaded ahead of its use.
   */
  static boolean hasFramePointer(List<InstructionNode> instructions) {
    boolean isUsed = false;
    for (InstructionNode instruction : instructions) {
      Opcode opcode = instruction.opcode;
      if (instruction.writes(FRAME_POINTER)
          && ((opcode != Opcode.ADD_IMM && opcode != Opcode.LDR)
              || instruction.rs() != STACK_POINTER)) {
        return false;
      }
      isUsed |= slotOf(instruction) != 0;
    }
    return isUsed;
  }

  /** Fills in {@link InstructionNode#liveSlots}, and returns all the slots that are ever live. */
  static int analyze(List<InstructionNode> instructions) {
    int all = 0;
    boolean changed;
    do {
      changed = false;
      for (int i = instructions.size() - 1; i >= 0; i--) {
        InstructionNode instruction = instructions.get(i);
        int after = invalidates(instruction) ? 0 : liveAfter(instruction);
        int slot = slotOf(instruction);
        int live = instruction.opcode == Opcode.LDR ? after | slot : after & ~slot;
        changed |= live != instruction.liveSlots && instruction.isLoopHead;
        instruction.liveSlots = live;
        all |= live;
      }
    } while (changed);
    return all;
  }

  /** Returns the slot that an instruction loads or stores, or 0. */
  static int slotOf(InstructionNode instruction) {
    if ((instruction.opcode != Opcode.LDR && instruction.opcode != Opcode.STR)
        || instruction.rs() != FRAME_POINTER) {
      return 0;
    }
    int bit = instruction.immediate() - LOWEST_OFFSET;
    return bit >= 0 && bit < Integer.SIZE ? 1 << bit : 0;
  }

  /** Returns the offset from R5 of the lowest slot of a set. */
  static int lowestOffset(int slots) {
    return LOWEST_OFFSET + Integer.numberOfTrailingZeros(slots);
  }

  /** Returns whether the slots must be loaded afresh after an instruction. */
  static boolean invalidates(InstructionNode instruction) {
    return instruction.callsOut || instruction.writes(FRAME_POINTER);
  }

  private static int liveAfter(InstructionNode instruction) {
    int live = instruction.next == null ? 0 : instruction.next.liveSlots;
    for (int i = 0; i < instruction.targets.size(); i++) {
      live |= instruction.targets.get(i).liveSlots;
    }
    return live;
  }
}
