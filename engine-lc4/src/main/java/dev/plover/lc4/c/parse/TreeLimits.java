package dev.plover.lc4.c.parse;

import dev.plover.api.support.CommonCode;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.isa.MemoryMap;

/** Keeps a file's tree shallow enough for recursive passes, and small enough for the heap. */
final class TreeLimits {
  /** Sizes are unsigned words. Whether the data of a whole program fits is checked later. */
  static final int MAX_OBJECT_WORDS = 0xFFFF;

  /** Many times what memory can hold. */
  private static final int MAX_CODE_TOKENS = 1_000_000;

  private static final int MAX_INITIALIZERS = 1_000_000;

  /** Counts how deeply one kind of construct is nested. */
  final class Depth {
    private final String what;
    private int current;
    private int deepest;

    private Depth(String what) {
      this.what = what;
    }

    void enter(Position at) {
      reporter.checkNesting(++current, at, what);
      deepest = Math.max(deepest, current);
    }

    void leave() {
      current--;
    }

    /**
     * Starts a left-associative chain such as {@code a->b->c}. The parser reads it with a loop, but
     * its tree is {@code (a->b)->c}, which is one level deeper for each operator.
     *
     * @return what to hand to {@link #endChain}
     */
    int beginChain() {
      int outer = deepest;
      deepest = current;
      return outer;
    }

    void extendChain(Position at) {
      reporter.checkNesting(++deepest, at, what);
    }

    void endChain(int outer) {
      deepest = Math.max(deepest, outer);
    }
  }

  final Depth nesting = new Depth("expressions and declarations");
  final Depth blocks = new Depth("blocks");

  private final Reporter reporter;
  private int initializers;

  TreeLimits(Reporter reporter) {
    this.reporter = reporter;
  }

  void checkCodeLength(int tokens, Position at) {
    if (tokens > MAX_CODE_TOKENS) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE,
          at,
          "the program is too big for memory: its functions are over the limit of 1 million tokens, and code has "
              + MemoryMap.CODE_SIZE
              + " words");
    }
  }

  void countInitializers(int words, Position at) {
    initializers += words;
    if (initializers > MAX_INITIALIZERS) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE,
          at,
          "the program is too big for memory: its initialisers are over the limit of 1 million words");
    }
  }

  void checkSize(long words, Position at) {
    if (words > MAX_OBJECT_WORDS) {
      int room = MemoryMap.OS_CODE - MemoryMap.USER_DATA;
      throw reporter.abandon(
          CommonCode.TOO_LARGE,
          at,
          "an object of "
              + words
              + " words is too big for memory by "
              + (words - room)
              + "; data and stack share "
              + room
              + " words");
    }
  }
}
