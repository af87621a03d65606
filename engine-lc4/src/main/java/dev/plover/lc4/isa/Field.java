package dev.plover.lc4.isa;

/** An operand's place in an instruction word. */
public enum Field {
  /** The register in bits 11 to 9: the destination, or what STR stores and CMP compares. */
  RD(9, 3, false),
  /** The register in bits 8 to 6. */
  RS(6, 3, false),
  /** The register in bits 2 to 0. */
  RT(0, 3, false),
  IMM5(0, 5, true),
  IMM6(0, 6, true),
  IMM7(0, 7, true),
  IMM9(0, 9, true),
  UIMM4(0, 4, false),
  UIMM7(0, 7, false),
  UIMM8(0, 8, false),
  /** A branch's distance from the instruction after it. */
  OFFSET9(0, 9, true),
  /** JMP's distance from the instruction after it. */
  OFFSET11(0, 11, true),
  /** Bits 14 to 4 of JSR's target. */
  TARGET11(0, 11, false);

  private final int shift;
  private final int width;
  private final boolean signed;

  Field(int shift, int width, boolean signed) {
    this.shift = shift;
    this.width = width;
    this.signed = signed;
  }

  /** Returns this field of a word, sign-extended if it is signed. */
  public int of(int word) {
    int atTop = word << (Integer.SIZE - shift - width);
    return signed ? atTop >> (Integer.SIZE - width) : atTop >>> (Integer.SIZE - width);
  }

  /** Returns the value's low bits, moved to this field's place. */
  public int place(int value) {
    return (value & ((1 << width) - 1)) << shift;
  }

  public int min() {
    return signed ? -(1 << (width - 1)) : 0;
  }

  public int max() {
    return min() + (1 << width) - 1;
  }

  public boolean fits(int value) {
    return value >= min() && value <= max();
  }

  public boolean isSigned() {
    return signed;
  }

  public boolean isRegister() {
    return this == RD || this == RS || this == RT;
  }

  /** Returns whether the operand is written as a label. */
  public boolean isTarget() {
    return this == OFFSET9 || this == OFFSET11 || this == TARGET11;
  }
}
