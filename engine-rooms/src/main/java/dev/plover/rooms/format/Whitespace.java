package dev.plover.rooms.format;

import com.google.common.base.CharMatcher;

/** White space, in the wide sense of whatever an editor or a C buffer leaves around a word. */
public final class Whitespace {
  /** Spaces of every width, control characters and a stray byte-order mark. */
  static final CharMatcher BLANK =
      CharMatcher.whitespace()
          .or(CharMatcher.javaIsoControl())
          .or(CharMatcher.anyOf("\u200B\uFEFF"));

  private static final CharMatcher VISIBLE = BLANK.negate();

  private Whitespace() {}

  /** Returns the words of the text with one space between them. */
  public static String normalize(String text) {
    return BLANK.trimAndCollapseFrom(text, ' ');
  }

  /** Returns the length of the text without the blanks at its end. */
  public static int visibleLength(String text) {
    return VISIBLE.lastIndexIn(text) + 1;
  }

  /** Returns the index of the first character at or after {@code from} that is not blank. */
  static int skip(String text, int from) {
    int index = VISIBLE.indexIn(text, from);
    return index < 0 ? text.length() : index;
  }
}
