package dev.plover.lc4.c.tree;

/** An operation on two words. */
public enum Op {
  ADD,
  SUB,
  MUL,
  /** The machine's DIV, which is signed. */
  DIV,
  UDIV,
  /** The machine's MOD, which is unsigned. */
  MOD,
  /** C's signed remainder. */
  REM,
  AND,
  OR,
  XOR,
  SHL,
  SHR,
  SAR;

  private static final int WORD = 0xFFFF;

  /** Returns the result as a signed word. Division by zero gives zero, as on the machine. */
  public int apply(int left, int right) {
    int count = Math.min(Math.max(right, 0), Short.SIZE);
    int result =
        switch (this) {
          case ADD -> left + right;
          case SUB -> left - right;
          case MUL -> left * right;
          case DIV -> right == 0 ? 0 : left / right;
          case UDIV -> right == 0 ? 0 : (left & WORD) / (right & WORD);
          case MOD -> right == 0 ? 0 : (left & WORD) % (right & WORD);
          case REM -> right == 0 ? 0 : left % right;
          case AND -> left & right;
          case OR -> left | right;
          case XOR -> left ^ right;
          case SHL -> left << count;
          case SHR -> (left & WORD) >> count;
          case SAR -> left >> count;
        };
    return (short) result;
  }

  public boolean isDivision() {
    return this == DIV || this == UDIV || this == MOD || this == REM;
  }

  public boolean isShift() {
    return this == SHL || this == SHR || this == SAR;
  }

  public boolean isCommutative() {
    return this == ADD || this == MUL || this == AND || this == OR || this == XOR;
  }

  /** Returns whether a word, taken as unsigned, is a power of two. */
  public static boolean isPowerOfTwo(int word) {
    return Integer.bitCount(word & WORD) == 1;
  }
}
