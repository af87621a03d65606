package dev.plover.maze.read;

import dev.plover.maze.grid.Sides;

/** Unicode's box-drawing characters, by the sides to which their lines reach. */
final class BoxCharacters {
  private static final char FIRST = '─';

  /** For each character from U+2500 to U+257F, the set of its {@link Sides} as a hex digit. */
  private static final String ARMS =
      "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
          + "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

  private BoxCharacters() {}

  static boolean contains(char c) {
    return c >= FIRST && c < FIRST + ARMS.length();
  }

  static boolean reaches(char c, int side) {
    return contains(c) && (Character.digit(ARMS.charAt(c - FIRST), 16) & Sides.bit(side)) != 0;
  }
}
