package dev.plover.lc4.c.ir;

/** What the calling convention makes of each register. Sets of registers are bit masks. */
public final class CallingConvention {
  public static final int COUNT = 8;

  /** Our functions leave their result here as well as on the stack. */
  public static final int RESULT = 0;

  /** lcc's frame pointer: the one register, beside the stack pointer, that a call keeps. */
  public static final int FRAME = 5;

  public static final int STACK = 6;
  public static final int LINK = 7;

  public static final int CALLER_SAVED = 0xFF & ~(1 << FRAME | 1 << STACK);

  private CallingConvention() {}

  public static boolean has(int set, int register) {
    return (set >> register & 1) != 0;
  }
}
