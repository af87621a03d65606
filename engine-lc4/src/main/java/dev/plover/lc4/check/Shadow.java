package dev.plover.lc4.check;

/**
 * What is known about a word besides its value, in one {@code int}.
 *
 * <ul>
 *   <li>Zero: a plain number, all set.
 *   <li>Negative: bits 0 to 15 say which of the word's bits were never set, and bits 16 to 30 hold
 *       the {@link Origin}.
 *   <li>Positive: a pointer's tag. Bits 0 to 14 name the variable that it points into, or say that
 *       this is a block, and bits 15 to 30 are a serial number that tells calls and blocks apart.
 * </ul>
 */
final class Shadow {
  static final int SET = 0;
  static final int ALL_BITS = 0xFFFF;

  /**
   * A word of the stack's room that nothing has stored to. A load through the stack pointer gives
   * an unset value, whose origin is the load. Any other pointer finds plain memory, which is zero.
   */
  static final int NEVER_STORED = unset(Origin.MEMORY);

  /** The tag of an address worked out from the start of video memory. */
  static final int VIDEO = 0x7FFF;

  /** The tag of the stack pointer, and of addresses worked out from it. */
  static final int STACK = 0x7FFE;

  /** The tag of what a call leaves in R7. */
  static final int RETURN_ADDRESS = 0x7FFD;

  /** The object number of every block. Those of variables are lower, and start at 1. */
  static final int BLOCK = 0x7FFC;

  private static final int OBJECT_BITS = 15;

  private Shadow() {}

  static int unset(int origin) {
    return Integer.MIN_VALUE | origin << 16 | ALL_BITS;
  }

  static boolean isUnset(int shadow) {
    return shadow < 0;
  }

  static int origin(int unset) {
    return (unset >> 16) & 0x7FFF;
  }

  static int unsetBits(int shadow) {
    return isUnset(shadow) ? shadow & ALL_BITS : 0;
  }

  /** Returns the shadow of a result in which some bits, if any, depend on an unset operand. */
  static int withUnsetBits(int bits, int left, int right) {
    int source = isUnset(left) ? left : right;
    return (bits & ALL_BITS) == 0 ? SET : (source & ~ALL_BITS) | (bits & ALL_BITS);
  }

  static int tag(int object, int serial) {
    return (serial & 0xFFFF) << OBJECT_BITS | object;
  }

  /** Returns whether a shadow is the tag of a pointer into a variable or a block. */
  static boolean namesObject(int shadow) {
    return shadow > 0 && object(shadow) <= BLOCK;
  }

  static int object(int tag) {
    return tag & ((1 << OBJECT_BITS) - 1);
  }

  static int serial(int tag) {
    return tag >>> OBJECT_BITS;
  }
}
