package dev.plover.maze.read;

/** A line that is kept, with its number from 1. Its text is cut at {@link #MAX_LENGTH}. */
record Line(int number, String text) {
  /** A hundred diagnostics on one enormous line must not hold a hundred copies of it. */
  static final int MAX_LENGTH = 1 << 16;

  /** Returns the number of spaces and tabs that the line begins with. */
  int indent() {
    return text.length() - text.stripLeading().length();
  }
}
