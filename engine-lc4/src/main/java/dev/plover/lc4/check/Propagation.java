package dev.plover.lc4.check;

import static dev.plover.lc4.check.Shadow.ALL_BITS;
import static dev.plover.lc4.check.Shadow.SET;
import static dev.plover.lc4.check.Shadow.withUnsetBits;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.state.Cpu;

/**
 * The shadow of a result, given its operands. Unset bits spread by the rules of Memcheck (Seward
 * and Nethercote, USENIX 2005). A pointer plus or minus a number keeps its tag, and any other
 * arithmetic on pointers gives a plain number.
 */
final class Propagation {
  private static final int SIGN = 0x8000;

  private Propagation() {}

  /** Returns the tag of a sum, given the shadows of two operands that are set. */
  static int sum(int left, int right) {
    return left == SET || right == SET ? left | right : SET;
  }

  /** Returns the tag of a difference, given the shadows of two operands that are set. */
  static int difference(int left, int right, int value) {
    // What is subtracted may be a pointer that has no tag, and the result a count.
    return right == SET && value >= MemoryMap.USER_DATA ? left : SET;
  }

  /** Returns the shadow of what the instruction at {@code pc} loads through a pointer. */
  static int loaded(int stored, int pointerTag, int pc) {
    if (stored != Shadow.NEVER_STORED) {
      return stored;
    }
    return pointerTag == SET ? SET : Shadow.unset(Origin.ofInstruction(pc));
  }

  /** Returns the shadow of an operation on two words that gives no pointer. */
  static int ofUnset(int kind, ShadowedWord a, ShadowedWord b) {
    int left = a.unsetBits();
    int right = b.unsetBits();
    int either = left | right;
    // A carry can change any bit above the lowest unset one.
    int carried = either | -either;
    int bits =
        switch (kind) {
          case CheckedInstruction.OFFSET, CheckedInstruction.ADD, CheckedInstruction.ADD_ADDRESS ->
              (a.possibleOnes() & b.possibleOnes()) == 0 ? either : carried;
          case CheckedInstruction.SUB -> isZero(b) ? either : carried;
          case CheckedInstruction.MUL -> isZero(a) || isZero(b) ? 0 : carried;
          case CheckedInstruction.AND -> either & a.possibleOnes() & b.possibleOnes();
          case CheckedInstruction.OR -> either & (left | ~a.word()) & (right | ~b.word());
          case CheckedInstruction.XOR -> either;
          case CheckedInstruction.SLL -> left << b.word();
          case CheckedInstruction.SRL -> left >> b.word();
          case CheckedInstruction.SRA -> (short) left >> b.word();
          case CheckedInstruction.HICONST, CheckedInstruction.HICONST_ADDRESS -> left & 0xFF;
          default -> either == 0 ? 0 : ALL_BITS;
        };
    return withUnsetBits(bits, a.shadow, b.shadow);
  }

  /** Returns the shadow of -1, 0 or 1 as the result of comparing two words. */
  static int comparison(ShadowedWord a, ShadowedWord b, boolean isSigned) {
    int left = a.unsetBits();
    int right = b.unsetBits();
    // With their signs flipped, signed words are in the order of unsigned ones.
    int x = a.word() ^ (isSigned ? SIGN : 0);
    int y = b.word() ^ (isSigned ? SIGN : 0);
    if ((x | left) < (y & ~right) || (x & ~left) > (y | right)) {
      return SET;
    }
    boolean surelyDiffer = ((x ^ y) & ~(left | right)) != 0;
    return withUnsetBits(surelyDiffer ? SIGN : ALL_BITS, a.shadow, b.shadow);
  }

  /** Returns whether unset bits of the last result could change the way that a branch goes. */
  static boolean decidesBranch(ShadowedWord condition, int branchFlags) {
    int unset = condition.unsetBits();
    int knownOnes = condition.word() & ~unset;
    int possible = ((knownOnes | unset) & SIGN) != 0 ? Cpu.N : 0;
    if ((knownOnes & SIGN) == 0) {
      possible |= knownOnes == 0 ? Cpu.Z : 0;
      possible |= ((knownOnes | unset) & ~SIGN) != 0 ? Cpu.P : 0;
    }
    return (possible & branchFlags) != 0 && (possible & ~branchFlags) != 0;
  }

  private static boolean isZero(ShadowedWord operand) {
    return !operand.isUnset() && operand.word() == 0;
  }
}
