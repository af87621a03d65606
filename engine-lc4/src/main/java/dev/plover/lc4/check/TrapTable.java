package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Code;

/** Reads the slots from x8000 to x80FF, where traps go. */
final class TrapTable {
  static final int HALT = OS_CODE + 0x25;

  /** Test programs end here by convention, often with no instruction in the slot. */
  static final int LAST = OS_CODE + 0xFF;

  /** Where the course's operating systems send every trap that they lack. */
  private static final String COURSE_BAD_TRAP = "BAD_TRAP";

  private TrapTable() {}

  /** Returns whether the operating system has a routine for a slot. */
  static boolean has(int slot, Code code, ProgramFacts facts) {
    if (slot == LAST) {
      return true;
    }
    if (slot == HALT) {
      // Empty slots are NOPs, and some systems let this trap run through them to a later halt.
      for (int later = slot; later <= LAST; later++) {
        if (isFilled(later, code, facts)) {
          return true;
        }
      }
      return false;
    }
    int routine = routine(slot, code);
    return isFilled(slot, code, facts)
        && routine != facts.info.addressOf(COURSE_BAD_TRAP).orElse(-1)
        && !(facts.isLibrary(slot) && routine == routine(HALT, code));
  }

  /** Returns where a slot jumps to, or the slot itself if it holds no jump. */
  static int routine(int slot, Code code) {
    int word = code.word(slot);
    Opcode opcode = Opcode.of(word);
    return opcode == Opcode.JMP || opcode == Opcode.BRNZP ? opcode.target(slot, word) : slot;
  }

  /** Returns the instruction that leads to a slot, as in {@code TRAP x25}. */
  static String name(int slot) {
    return "TRAP x" + hex(slot).substring("x80".length());
  }

  static boolean isHalt(int slot) {
    return slot == HALT || slot == LAST;
  }

  static boolean contains(int address) {
    return address >= OS_CODE && address <= LAST;
  }

  private static boolean isFilled(int slot, Code code, ProgramFacts facts) {
    return code.word(slot) != 0 || facts.info.labelAt(slot).isPresent();
  }
}
