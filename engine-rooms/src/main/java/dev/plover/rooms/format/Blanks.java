package dev.plover.rooms.format;

/** White space, in the wide sense of whatever an editor or a C buffer leaves around a word. */
public final class Blanks {
  private Blanks() {}

  /** Returns the words of the text with one space between them. */
  public static String tidy(String text) {
    StringBuilder words = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isBlank(c)) {
        gap = !words.isEmpty();
      } else {
        words.append(gap ? " " : "").append(c);
        gap = false;
      }
    }
    return words.length() == text.length() && text.contentEquals(words) ? text : words.toString();
  }

  /** Returns the length of the text without the blanks at its end. */
  public static int visibleLength(String text) {
    int length = text.length();
    while (length > 0 && isBlank(text.charAt(length - 1))) {
      length--;
    }
    return length;
  }

  /** Returns the index of the first character at or after {@code from} that is not blank. */
  static int skip(String text, int from) {
    int index = from;
    while (index < text.length() && isBlank(text.charAt(index))) {
      index++;
    }
    return index;
  }

  static boolean isBlank(char c) {
    if (c < 0x7F) {
      return c <= ' ';
    }
    return Character.isSpaceChar(c) || Character.isISOControl(c) || c == 0x200B || c == 0xFEFF;
  }
}
