package dev.plover.api.support.text;

import com.google.common.base.CharMatcher;

/** Keeps names and lines from users' files from acting on the terminal that shows them. */
public final class VisibleText {
  /** Control characters, and those that reverse the direction of the text after them. */
  private static final CharMatcher INVISIBLE =
      CharMatcher.javaIsoControl()
          .and(CharMatcher.noneOf("\t\n"))
          .or(CharMatcher.inRange('\u202A', '\u202E'))
          .or(CharMatcher.inRange('\u2066', '\u2069'));

  private VisibleText() {}

  /** Returns the text with a replacement character for each control but tab and line feed. */
  public static String of(String text) {
    return INVISIBLE.replaceFrom(text, '\uFFFD');
  }
}
