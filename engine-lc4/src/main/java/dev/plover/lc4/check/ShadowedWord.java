package dev.plover.lc4.check;

/** A register or an instruction's constant: a word, and what is known of it. */
final class ShadowedWord {
  /** Sign-extended. */
  int value;

  /** See {@link Shadow}. */
  int shadow;

  /** The instruction that last wrote a register, or {@link CheckState#NOWHERE} if none did. */
  int writer = CheckState.NOWHERE;

  static ShadowedWord constant(int word) {
    ShadowedWord constant = new ShadowedWord();
    constant.value = (short) word;
    return constant;
  }

  /** Sets everything, and returns this. */
  ShadowedWord set(int word, int newShadow, int pc) {
    value = (short) word;
    shadow = newShadow;
    writer = pc;
    return this;
  }

  /** Returns the value from 0 to xFFFF. */
  int word() {
    return (char) value;
  }

  boolean isUnset() {
    return Shadow.isUnset(shadow);
  }

  int unsetBits() {
    return Shadow.unsetBits(shadow);
  }

  /** Returns the bits that are 1, or could be. */
  int possibleOnes() {
    return word() | unsetBits();
  }
}
