package dev.plover.lc4.check;

/**
 * A register in one {@code long}, so that the loop moves it with one access: its {@link Shadow} in
 * the top half, then the address of the instruction that last wrote it, then its value.
 */
final class Cell {
  private Cell() {}

  static long of(int shadow, int writer, int value) {
    return (long) shadow << 32 | Integer.toUnsignedLong(writer << 16 | (value & 0xFFFF));
  }

  static int shadow(long cell) {
    return (int) (cell >> 32);
  }

  static boolean isUnset(long cell) {
    return cell < 0;
  }

  static int writer(long cell) {
    return (int) cell >>> 16;
  }

  static int signed(long cell) {
    return (short) cell;
  }

  static int unsigned(long cell) {
    return (char) cell;
  }

  static long withShadow(long cell, int shadow) {
    return (long) shadow << 32 | (cell & 0xFFFF_FFFFL);
  }
}
