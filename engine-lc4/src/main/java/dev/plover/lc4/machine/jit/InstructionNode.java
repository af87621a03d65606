package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instruction of a {@link UnitGraph}, and what analysis has found out about it. A set of
 * registers is a bit mask, in which the condition counts as register 8.
 */
final class InstructionNode {
  static final int CONDITION = 8;

  final int pc;
  final int word;
  final Opcode opcode;
  final int reads;
  final int writes;

  /** The inlined call that this copy of the instruction serves, or null if it serves none. */
  final @Nullable InstructionNode inlinedAt;

  /** Whether this becomes a JVM call. Other calls only set R7 and jump. */
  boolean callsOut;

  /** Where control goes unless it branches, or -1; after a JVM call, the return address. */
  int nextPc = -1;

  /** The instruction at {@link #nextPc}, if the unit has it. */
  @Nullable InstructionNode next;

  /** Where a branch, or probably an indirect jump, goes instead. */
  List<Integer> targetPcs = List.of();

  /**
   * The instructions at those addresses that the unit has, and any others that a return may reach.
   */
  final List<InstructionNode> targets = new ArrayList<>(0);

  boolean isReached;

  /** The place in reverse postorder, which is the order of the bytecode. */
  int order = -1;

  /** Whether control can arrive other than from the instruction before it in that order. */
  boolean isJumpedTo;

  /** Whether a jump arrives from here or later. Every loop has such an instruction. */
  boolean isLoopHead;

  /** The registers whose locals may, on arrival, be newer than the CPU's fields. */
  int dirty;

  /** The registers whose locals are likely, on arrival, to have bits set above bit 15. */
  int wide;

  /** The registers whose locals must, on arrival, be up to date. */
  int live;

  /** The same for the words of the stack frame, as {@link FrameSlots} numbers them. */
  int liveSlots;

  InstructionNode(int pc, int word, @Nullable InstructionNode inlinedAt) {
    this.pc = pc;
    this.word = word;
    this.inlinedAt = inlinedAt;
    this.opcode = Opcode.of(word);
    int destination = opcode.destination(word);
    if (destination >= 0) {
      writes = 1 << destination | 1 << CONDITION;
    } else {
      writes = opcode.isCompare() ? 1 << CONDITION : 0;
    }
    reads = registersRead();
  }

  private int registersRead() {
    return switch (opcode) {
      case NOP, BRNZP, JMP, JSR, TRAP, CONST, UNDEFINED -> 0;
      case BRN, BRZ, BRP, BRNZ, BRNP, BRZP -> 1 << CONDITION;
      case ADD, MUL, SUB, DIV, MOD, AND, OR, XOR -> 1 << rs() | 1 << rt();
      case ADD_IMM, AND_IMM, NOT, SLL, SRA, SRL, LDR, JSRR, JMPR -> 1 << rs();
      case CMP, CMPU -> 1 << rd() | 1 << rt();
      case CMPI, CMPIU, HICONST -> 1 << rd();
      case STR -> 1 << rd() | 1 << rs();
      case RTI -> 1 << 7;
    };
  }

  int rd() {
    return Field.RD.of(word);
  }

  int rs() {
    return Field.RS.of(word);
  }

  int rt() {
    return Field.RT.of(word);
  }

  int immediate() {
    return opcode.immediate(word);
  }

  int target() {
    return opcode.target(pc, word);
  }

  boolean isConditionalBranch() {
    // Units are never entered with no flag set, which is when BRnzp would fall through.
    return reads == 1 << CONDITION;
  }

  /** Returns the dirty registers once this has executed. A JVM call writes them all out. */
  int dirtyAfter() {
    return callsOut ? 0 : dirty | writes;
  }

  /** Returns the wide registers once this has executed. After a JVM call, all are read afresh. */
  int wideAfter() {
    if (callsOut) {
      return 0;
    }
    boolean isWide =
        switch (opcode) {
          case ADD, MUL, SUB, DIV, AND, OR, XOR, AND_IMM, NOT, SLL, SRA -> true;
          case ADD_IMM -> isWide(rs());
          default -> false;
        };
    return isWide ? wide | writes : wide & ~writes;
  }

  boolean writes(int register) {
    return (writes & 1 << register) != 0;
  }

  boolean isWide(int register) {
    return (wide & 1 << register) != 0;
  }
}
