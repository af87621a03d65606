package dev.plover.lc4.c.types;

/**
 * A member of a structure or union.
 *
 * @param name empty for an anonymous structure or union
 * @param width the number of bits of a bit-field, or 0
 * @param shift the number of bits below a bit-field in its word
 */
public record Member(String name, Type type, int offset, int width, int shift) {
  public boolean isBitField() {
    return width > 0;
  }

  /** Returns a bit-field's bits within its word. */
  public int mask() {
    return ((1 << width) - 1) << shift;
  }
}
