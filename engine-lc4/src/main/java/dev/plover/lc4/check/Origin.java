package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;

/**
 * Where a value that was never set came from, in 15 bits: an instruction, a register or a variable.
 * The instruction's opcode tells the rest: a load read a word that nothing had stored to, a call
 * allocated a block, and a return gave no result.
 */
final class Origin {
  private static final int FIRST_REGISTER = 2 * CODE_SIZE;

  /** Memory that no instruction has read yet. */
  static final int MEMORY = FIRST_REGISTER + 8;

  private static final int FIRST_VARIABLE = MEMORY + 1;

  /** How many variables have origins and tags. Any more are checked as plain memory is. */
  static final int MAX_VARIABLES = 0x7FFF - FIRST_VARIABLE;

  private Origin() {}

  static int ofInstruction(int pc) {
    return (pc & (CODE_SIZE - 1)) | (pc >= OS_CODE ? CODE_SIZE : 0);
  }

  static int ofRegister(int number) {
    return FIRST_REGISTER + number;
  }

  static int ofVariable(int id) {
    return FIRST_VARIABLE + id;
  }

  static boolean isInstruction(int origin) {
    return origin < FIRST_REGISTER;
  }

  static boolean isRegister(int origin) {
    return origin >= FIRST_REGISTER && origin < MEMORY;
  }

  static int pc(int origin) {
    return origin < CODE_SIZE ? origin : origin - CODE_SIZE + OS_CODE;
  }

  static int register(int origin) {
    return origin - FIRST_REGISTER;
  }

  /** Returns the variable's id, which is not positive if the origin is not a variable. */
  static int variable(int origin) {
    return origin - FIRST_VARIABLE;
  }
}
