package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.List;

/**
 * One instruction of a {@link UnitGraph}, and what analysis has found out about it. A set of
 * registers is a bit mask, in which the condition counts as register 8.
 */
final class InstructionNode implements Comparable<InstructionNode> {
  static final int CONDITION = 8;

  final int pc;
  final int word;
  final Opcode opcode;
  final int reads;
  final int writes;

  /** The instructions of the region that can come next; for a call, the one that it returns to. */
  final List<InstructionNode> successors = new ArrayList<>(2);

  /** Whether control can arrive other than from the instruction before. */
  boolean isJumpedTo;

  /** Whether a jump arrives from here or later. Every loop has such an instruction. */
  boolean isLoopHead;

  /** The registers whose locals may, on arrival, be newer than the CPU's fields. */
  int dirty;

  /** The registers whose locals must, on arrival, be up to date. */
  int live;

  InstructionNode(int pc, int word) {
    this.pc = pc;
    this.word = word;
    this.opcode = Opcode.of(word);
    int destination = opcode.destination(word);
    if (destination >= 0) {
      writes = 1 << destination | 1 << CONDITION;
    } else {
      writes = opcode.isCompare() ? 1 << CONDITION : 0;
    }
    reads = registersRead(opcode, word);
  }

  private static int registersRead(Opcode opcode, int word) {
    if (opcode == Opcode.RTI) {
      return 1 << 7;
    }
    int reads = opcode.isBranch() && opcode != Opcode.BRNZP ? 1 << CONDITION : 0;
    boolean readsRd = opcode.destination(word) < 0 || opcode == Opcode.HICONST;
    for (Field field : opcode.operands()) {
      if (field.isRegister() && (field != Field.RD || readsRd)) {
        reads |= 1 << field.of(word);
      }
    }
    return reads;
  }

  @Override
  public int compareTo(InstructionNode other) {
    return Integer.compare(pc, other.pc);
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

  boolean isUnconditionalJump() {
    // Units are never entered with no flag set, which is when BRnzp would fall through.
    return opcode == Opcode.JMP || opcode == Opcode.BRNZP;
  }

  /** Returns whether the instruction at the next address can follow, at once or after a call. */
  boolean continues() {
    return !isUnconditionalJump() && opcode != Opcode.JMPR && opcode != Opcode.RTI;
  }

  /** Returns the dirty registers once this has executed. A call writes them all out. */
  int dirtyAfter() {
    return opcode.isCall() ? 0 : dirty | writes;
  }
}
