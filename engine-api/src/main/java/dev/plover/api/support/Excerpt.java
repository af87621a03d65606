package dev.plover.api.support;

/** Shortens text from an input that would otherwise swamp a message or a picture. */
public final class Excerpt {
  private static final int LONGEST_QUOTE = 80;

  private Excerpt() {}

  /** Returns the text in single quotes, for a diagnostic. */
  public static String quote(String text) {
    return "'" + clip(text, LONGEST_QUOTE) + "'";
  }

  /** Returns at most so many characters, the last of them an ellipsis if any were left out. */
  public static String clip(String text, int length) {
    boolean fits = text.length() <= 2L * length && text.codePointCount(0, text.length()) <= length;
    return fits ? text : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
  }
}
