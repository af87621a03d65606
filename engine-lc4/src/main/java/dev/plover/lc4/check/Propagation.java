package dev.plover.lc4.check;

import static dev.plover.lc4.check.Cell.shadow;
import static dev.plover.lc4.check.Cell.unsigned;
import static dev.plover.lc4.check.Shadow.ALL_BITS;
import static dev.plover.lc4.check.Shadow.SET;
import static dev.plover.lc4.check.Shadow.unsetBits;
import static dev.plover.lc4.check.Shadow.withUnsetBits;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.interpreter.Operations;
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

  /** Returns the shadow of an operation on two {@link Cell}s, of which one at least is unset. */
  static int ofUnset(int kind, long a, long b) {
    int left = unsetBits(shadow(a));
    int right = unsetBits(shadow(b));
    int either = left | right;
    // A carry can change any bit above the lowest unset one.
    int carried = either | -either;
    int bits =
        switch (kind) {
          case Operations.ADD, Operations.ADD_IMM ->
              ((left | unsigned(a)) & (right | unsigned(b))) == 0 ? either : carried;
          case Operations.SUB -> isZero(b) ? either : carried;
          case Operations.MUL -> isZero(a) || isZero(b) ? 0 : carried;
          case Operations.AND, Operations.AND_IMM ->
              either & (left | unsigned(a)) & (right | unsigned(b));
          case Operations.OR -> either & (left | ~unsigned(a)) & (right | ~unsigned(b));
          case Operations.XOR, Operations.NOT -> either;
          case Operations.SLL -> left << unsigned(b);
          case Operations.SRL -> left >> unsigned(b);
          case Operations.SRA -> (short) left >> unsigned(b);
          case Operations.HICONST, CheckedCode.HICONST_ADDRESS, CheckedCode.HICONST_VIDEO ->
              left & 0xFF;
          default -> ALL_BITS;
        };
    return withUnsetBits(bits, shadow(a), shadow(b));
  }

  /** Returns the shadow of -1, 0 or 1 as the result of comparing two {@link Cell}s. */
  static int comparison(long a, long b, boolean isSigned) {
    int left = unsetBits(shadow(a));
    int right = unsetBits(shadow(b));
    // With their signs flipped, signed words are in the order of unsigned ones.
    int x = unsigned(a) ^ (isSigned ? SIGN : 0);
    int y = unsigned(b) ^ (isSigned ? SIGN : 0);
    if ((x | left) < (y & ~right) || (x & ~left) > (y | right)) {
      return SET;
    }
    boolean surelyDiffer = ((x ^ y) & ~(left | right)) != 0;
    return withUnsetBits(surelyDiffer ? SIGN : ALL_BITS, shadow(a), shadow(b));
  }

  /** Returns whether unset bits of the last result could change the way that a branch goes. */
  static boolean decidesBranch(long condition, int branchFlags) {
    int unset = unsetBits(shadow(condition));
    int knownOnes = unsigned(condition) & ~unset;
    int possible = ((knownOnes | unset) & SIGN) != 0 ? Cpu.N : 0;
    if ((knownOnes & SIGN) == 0) {
      possible |= knownOnes == 0 ? Cpu.Z : 0;
      possible |= ((knownOnes | unset) & ~SIGN) != 0 ? Cpu.P : 0;
    }
    return (possible & branchFlags) != 0 && (possible & ~branchFlags) != 0;
  }

  private static boolean isZero(long cell) {
    return !Cell.isUnset(cell) && unsigned(cell) == 0;
  }
}
