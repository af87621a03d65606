package dev.plover.lc4.c;

import java.util.Set;

/**
 * The assembly of one function or data object, which can be kept or dropped by itself.
 *
 * @param name the name in C, or a description of an object that has none
 * @param words its size, without alignment
 * @param guardWords how many of those follow the object itself, in a checked build
 * @param references the labels of the other pieces and external names that it uses
 */
public record Piece(
    String name,
    String label,
    boolean code,
    int words,
    int guardWords,
    Set<String> references,
    String text) {
  /** JSR reaches only multiples of this. */
  public static final int FUNCTION_ALIGNMENT = 16;

  /** Returns the size that C gives it. */
  public int declaredWords() {
    return words - guardWords;
  }

  /** Returns the first address from this one on at which a function can start. */
  public static long aligned(long address) {
    return address + Math.floorMod(-address, FUNCTION_ALIGNMENT);
  }
}
