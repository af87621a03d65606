package dev.plover.lc4.isa;

import static dev.plover.lc4.isa.Field.IMM5;
import static dev.plover.lc4.isa.Field.IMM6;
import static dev.plover.lc4.isa.Field.IMM7;
import static dev.plover.lc4.isa.Field.IMM9;
import static dev.plover.lc4.isa.Field.OFFSET11;
import static dev.plover.lc4.isa.Field.OFFSET9;
import static dev.plover.lc4.isa.Field.RD;
import static dev.plover.lc4.isa.Field.RS;
import static dev.plover.lc4.isa.Field.RT;
import static dev.plover.lc4.isa.Field.TARGET11;
import static dev.plover.lc4.isa.Field.UIMM4;
import static dev.plover.lc4.isa.Field.UIMM7;
import static dev.plover.lc4.isa.Field.UIMM8;

import java.util.Arrays;
import java.util.List;

/** Every form of instruction: its mnemonic, its fixed bits and its operands in source order. */
public enum Opcode {
  NOP("NOP", 0x0000),
  BRP("BRp", 0x0200, OFFSET9),
  BRZ("BRz", 0x0400, OFFSET9),
  BRZP("BRzp", 0x0600, OFFSET9),
  BRN("BRn", 0x0800, OFFSET9),
  BRNP("BRnp", 0x0A00, OFFSET9),
  BRNZ("BRnz", 0x0C00, OFFSET9),
  BRNZP("BRnzp", 0x0E00, OFFSET9),
  ADD("ADD", 0x1000, RD, RS, RT),
  MUL("MUL", 0x1008, RD, RS, RT),
  SUB("SUB", 0x1010, RD, RS, RT),
  DIV("DIV", 0x1018, RD, RS, RT),
  ADD_IMM("ADD", 0x1020, RD, RS, IMM5),
  CMP("CMP", 0x2000, RD, RT),
  CMPU("CMPU", 0x2080, RD, RT),
  CMPI("CMPI", 0x2100, RD, IMM7),
  CMPIU("CMPIU", 0x2180, RD, UIMM7),
  JSRR("JSRR", 0x4000, RS),
  JSR("JSR", 0x4800, TARGET11),
  AND("AND", 0x5000, RD, RS, RT),
  NOT("NOT", 0x5008, RD, RS),
  OR("OR", 0x5010, RD, RS, RT),
  XOR("XOR", 0x5018, RD, RS, RT),
  AND_IMM("AND", 0x5020, RD, RS, IMM5),
  LDR("LDR", 0x6000, RD, RS, IMM6),
  STR("STR", 0x7000, RD, RS, IMM6),
  RTI("RTI", 0x8000),
  CONST("CONST", 0x9000, RD, IMM9),
  SLL("SLL", 0xA000, RD, RS, UIMM4),
  SRA("SRA", 0xA010, RD, RS, UIMM4),
  SRL("SRL", 0xA020, RD, RS, UIMM4),
  MOD("MOD", 0xA038, RD, RS, RT),
  JMPR("JMPR", 0xC000, RS),
  JMP("JMP", 0xC800, OFFSET11),
  HICONST("HICONST", 0xD100, RD, UIMM8),
  TRAP("TRAP", 0xF000, UIMM8),
  /** Any word that is none of the others. It cannot be encoded. */
  UNDEFINED(".FILL", -1);

  /** The forms that share each value of a word's top four bits. */
  private static final Opcode[][] BY_GROUP = new Opcode[16][0];

  static {
    for (Opcode opcode : values()) {
      if (opcode != UNDEFINED) {
        int group = opcode.bits >>> 12;
        BY_GROUP[group] = Arrays.copyOf(BY_GROUP[group], BY_GROUP[group].length + 1);
        BY_GROUP[group][BY_GROUP[group].length - 1] = opcode;
      }
    }
  }

  private final String mnemonic;
  private final int bits;
  private final int fixedMask;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Field> operands;

  Opcode(String mnemonic, int bits, Field... operands) {
    this.mnemonic = mnemonic;
    this.bits = bits;
    this.operands = List.of(operands);
    // NOT's unused register field is the only place where the instruction set ignores bits.
    int free = mnemonic.equals("NOT") ? RT.place(-1) : 0;
    for (Field operand : operands) {
      free |= operand.place(-1);
    }
    this.fixedMask = 0xFFFF & ~free;
  }

  /** Returns the form of a word. */
  public static Opcode of(int word) {
    for (Opcode opcode : BY_GROUP[(word >>> 12) & 0xF]) {
      if ((word & opcode.fixedMask) == opcode.bits) {
        return opcode;
      }
    }
    return UNDEFINED;
  }

  /** Returns the branch that is taken on the given flags, 1 to 7: N is 4, Z is 2 and P is 1. */
  public static Opcode branchOn(int nzp) {
    return of(RD.place(nzp));
  }

  /** Returns the word for this form. Operands are cut to their fields; check them first. */
  public int encode(int... values) {
    int word = bits;
    for (int i = 0; i < operands.size(); i++) {
      word |= operands.get(i).place(values[i]);
    }
    return word;
  }

  public String mnemonic() {
    return mnemonic;
  }

  public List<Field> operands() {
    return operands;
  }

  /** Returns the value of the last operand: the immediate, in a form that has one. */
  public int immediate(int word) {
    return operands.isEmpty() ? 0 : operands.get(operands.size() - 1).of(word);
  }

  /** Returns where a branch, JMP, JSR or TRAP at {@code pc} goes, or -1 for any other form. */
  public int target(int pc, int word) {
    if (isBranch() || this == JMP) {
      return (pc + 1 + immediate(word)) & 0xFFFF;
    }
    return switch (this) {
      case JSR -> (pc & MemoryMap.OS_CODE) | immediate(word) << 4;
      case TRAP -> MemoryMap.OS_CODE | immediate(word);
      default -> -1;
    };
  }

  /** Returns the register that a word of this form writes, or -1 if it writes none. */
  public int destination(int word) {
    if (isCall()) {
      return Registers.LINK_REGISTER;
    }
    boolean writes = !operands.isEmpty() && operands.get(0) == RD && this != STR && !isCompare();
    return writes ? RD.of(word) : -1;
  }

  /** Returns the flags on which a branch is taken, or 0 for any other form. */
  public int branchFlags() {
    return bits >>> 12 == 0 ? RD.of(bits) : 0;
  }

  public boolean isBranch() {
    return branchFlags() != 0;
  }

  public boolean isCompare() {
    return this == CMP || this == CMPU || this == CMPI || this == CMPIU;
  }

  /** Returns whether the next instruction can be another than the one at the next address. */
  public boolean mayJump() {
    return isBranch() || isCall() || this == JMP || this == JMPR || this == RTI;
  }

  /** Returns whether this leaves a return address in R7. */
  public boolean isCall() {
    return this == JSR || this == JSRR || this == TRAP;
  }
}
