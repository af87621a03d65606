package dev.plover.lc4.machine.interpreter;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;

/**
 * Instructions decoded ahead of time into one {@code int} each: the kind in bits 0 to 7, two
 * register numbers in bits 8 to 10 and 11 to 13, and in the top half the last operand, or the
 * target address of a jump.
 */
public final class Operations {
  /** Zero, so that a new array holds the no-operations that empty memory does. */
  public static final int NOP = 0;

  /** Anything that the fast loop leaves to {@link Interpreter}. */
  public static final int SLOW_PATH = 1;

  public static final int BRP = 2;
  public static final int BRZ = 3;
  public static final int BRZP = 4;
  public static final int BRN = 5;
  public static final int BRNP = 6;
  public static final int BRNZ = 7;
  public static final int JUMP = 8;
  public static final int ADD = 9;
  public static final int MUL = 10;
  public static final int SUB = 11;
  public static final int DIV = 12;
  public static final int DIV_UNSIGNED = 13;
  public static final int ADD_IMM = 14;
  public static final int CMP = 15;
  public static final int CMPU = 16;
  public static final int CMPI = 17;
  public static final int CMPIU = 18;
  public static final int JSRR = 19;
  public static final int JSR = 20;
  public static final int AND = 21;
  public static final int NOT = 22;
  public static final int OR = 23;
  public static final int XOR = 24;
  public static final int AND_IMM = 25;
  public static final int LDR = 26;
  public static final int STR = 27;
  public static final int RTI = 28;
  public static final int CONST = 29;
  public static final int SLL = 30;
  public static final int SRA = 31;
  public static final int SRL = 32;
  public static final int MOD = 33;
  public static final int JMPR = 34;
  public static final int HICONST = 35;
  public static final int TRAP = 36;

  /** The first number that is no kind, from which other loops may number kinds of their own. */
  public static final int KINDS = 37;

  private Operations() {}

  public static int decode(int pc, int word, boolean unsignedDivision) {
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
