package dev.plover.lc4.machine.interpreter;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;

/**
 * Instructions decoded ahead of time into one {@code int} each: the kind in bits 0 to 7, two
 * register numbers in bits 8 to 10 and 11 to 13, and in the top half the last operand, or the
 * target address of a jump.
 */
final class Operations {
  /** Zero, so that a new array holds the no-operations that empty memory does. */
  static final int NOP = 0;

  /** Anything that the fast loop leaves to {@link Interpreter}. */
  static final int SLOW_PATH = 1;

  static final int BRP = 2;
  static final int BRZ = 3;
  static final int BRZP = 4;
  static final int BRN = 5;
  static final int BRNP = 6;
  static final int BRNZ = 7;
  static final int JUMP = 8;
  static final int ADD = 9;
  static final int MUL = 10;
  static final int SUB = 11;
  static final int DIV = 12;
  static final int DIV_UNSIGNED = 13;
  static final int ADD_IMM = 14;
  static final int CMP = 15;
  static final int CMPU = 16;
  static final int CMPI = 17;
  static final int CMPIU = 18;
  static final int JSRR = 19;
  static final int JSR = 20;
  static final int AND = 21;
  static final int NOT = 22;
  static final int OR = 23;
  static final int XOR = 24;
  static final int AND_IMM = 25;
  static final int LDR = 26;
  static final int STR = 27;
  static final int RTI = 28;
  static final int CONST = 29;
  static final int SLL = 30;
  static final int SRA = 31;
  static final int SRL = 32;
  static final int MOD = 33;
  static final int JMPR = 34;
  static final int HICONST = 35;
  static final int TRAP = 36;

  private Operations() {}

  static int decode(int pc, int word, boolean unsignedDivision) {
    Opcode opcode = Opcode.of(word);
    int target = opcode.target(pc, word);
    int operand = target >= 0 ? target : opcode.immediate(word);
    int registers = Field.RD.of(word) << 8 | Field.RS.of(word) << 11;
    return kindOf(opcode, unsignedDivision) | registers | operand << 16;
  }

  private static int kindOf(Opcode opcode, boolean unsignedDivision) {
    return switch (opcode) {
      case NOP -> NOP;
      case BRP -> BRP;
      case BRZ -> BRZ;
      case BRZP -> BRZP;
      case BRN -> BRN;
      case BRNP -> BRNP;
      case BRNZ -> BRNZ;
      case BRNZP, JMP -> JUMP;
      case ADD -> ADD;
      case MUL -> MUL;
      case SUB -> SUB;
      case DIV -> unsignedDivision ? DIV_UNSIGNED : DIV;
      case ADD_IMM -> ADD_IMM;
      case CMP -> CMP;
      case CMPU -> CMPU;
      case CMPI -> CMPI;
      case CMPIU -> CMPIU;
      case JSRR -> JSRR;
      case JSR -> JSR;
      case AND -> AND;
      case NOT -> NOT;
      case OR -> OR;
      case XOR -> XOR;
      case AND_IMM -> AND_IMM;
      case LDR -> LDR;
      case STR -> STR;
      case RTI -> RTI;
      case CONST -> CONST;
      case SLL -> SLL;
      case SRA -> SRA;
      case SRL -> SRL;
      case MOD -> MOD;
      case JMPR -> JMPR;
      case HICONST -> HICONST;
      case TRAP -> TRAP;
      case UNDEFINED -> SLOW_PATH;
    };
  }
}
