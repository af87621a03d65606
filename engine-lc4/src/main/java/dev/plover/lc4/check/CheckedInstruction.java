package dev.plover.lc4.check;

import dev.plover.lc4.isa.Opcode;

/**
 * One instruction of one machine, linked to its operands and its successors, so that the loop has
 * no field to decode and no index to check. Most kinds compute {@code d} from {@code a} and {@code
 * b}. {@link CheckedCode} fills the fields in when the instruction is first reached.
 */
final class CheckedInstruction {
  /** The loop stops here: it is not decoded yet, has a breakpoint, or is left to the rules. */
  static final int STOP = 0;

  static final int LOAD = 1;
  static final int STORE = 2;
  static final int BRANCH = 3;

  /** A JMP, or a NOP, whose target is the next instruction. */
  static final int JUMP = 4;

  /**
   * A CONST, or an ADD of an immediate: {@code a} plus {@link #immediate}, with the shadow of
   * {@code a}. With zero it is a copy, which an unset value passes through unchanged.
   */
  static final int OFFSET = 5;

  static final int ADD = 6;

  /** An ADD that makes the address of a variable. */
  static final int ADD_ADDRESS = 7;

  static final int SUB = 8;
  static final int MUL = 9;
  static final int DIV = 10;
  static final int DIV_UNSIGNED = 11;
  static final int MOD = 12;
  static final int AND = 13;
  static final int OR = 14;
  static final int XOR = 15;
  static final int SLL = 16;
  static final int SRA = 17;
  static final int SRL = 18;
  static final int HICONST = 19;

  /** A HICONST that makes the address of a variable. */
  static final int HICONST_ADDRESS = 20;

  static final int COMPARE = 21;
  static final int COMPARE_UNSIGNED = 22;

  final int pc;
  int kind = STOP;
  boolean isDecoded;
  Opcode opcode = Opcode.NOP;

  /** The destination, or what an STR stores. */
  ShadowedWord d;

  /** The first operand: the base of an LDR or STR, or the register that a jump goes through. */
  ShadowedWord a;

  /** The second operand: a register or a constant. */
  ShadowedWord b;

  /** The value of a constant {@link #b}, which is quicker to reach here. */
  int immediate;

  CheckedInstruction next = this;

  /** Where a branch, JMP, JSR or TRAP goes. */
  CheckedInstruction target = this;

  /** The flags on which a branch is taken. */
  int flags;

  /** Whether this is a JSR or JSRR that C makes. */
  boolean isCallFromC;

  /** Whether this is a TRAP that the operating system lacks. */
  boolean isMissingTrap;

  /** Whether this is an STR through R6. */
  boolean isPush;

  CheckedInstruction(int pc, ShadowedWord unused) {
    this.pc = pc;
    d = unused;
    a = unused;
    b = unused;
  }

  /** Returns the address that an LDR or STR would touch if it ran now. */
  int address() {
    return (char) (a.value + immediate);
  }
}
