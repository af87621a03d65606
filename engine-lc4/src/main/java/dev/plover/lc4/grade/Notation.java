package dev.plover.lc4.grade;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.plover.api.lc4.Argument;
import java.util.List;
import java.util.Optional;

/** Writes values for a student to read, in C's notation, which the debugger reads too. */
final class Notation {
  /** About how much of a long value is shown. */
  static final int LINE_WIDTH = 72;

  private static final int SHOWN_WORDS = 12;
  private static final int SMALL = 1000;
  private static final CharMatcher PRINTABLE = CharMatcher.inRange(' ', '~');
  private static final CharMatcher TEXT = PRINTABLE.or(CharMatcher.anyOf("\n\t"));

  private Notation() {}

  /** Returns a number in decimal, or in hexadecimal if it is more likely an address or a color. */
  static String literal(int word) {
    return isSmall(word) ? Integer.toString((short) word) : "0" + hex(word);
  }

  /** Returns a word in the ways that it may be meant, since a test does not say its type. */
  static String word(int word) {
    String decimal = Integer.toString((short) word);
    if (!isSmall(word)) {
      return decimal + " (" + literal(word) + ")";
    }
    return PRINTABLE.matches((char) word) ? decimal + " ('" + (char) word + "')" : decimal;
  }

  private static boolean isSmall(int word) {
    return Math.abs((int) (short) word) <= SMALL;
  }

  static String argument(Argument argument) {
    List<Integer> words = argument.words();
    if (!argument.isByAddress()) {
      return literal(words.get(0));
    }
    return asText(words).map(Notation::quote).orElseGet(() -> "{" + literals(words) + "}");
  }

  /** Returns an array, or the stretch of it around an index. */
  static String words(List<Integer> words, int around) {
    Optional<String> text = asText(words);
    if (text.isPresent() && words.size() > 1) {
      return excerpt(text.get(), around);
    }
    int start = around < SHOWN_WORDS ? 0 : around - SHOWN_WORDS / 2;
    int end = Math.min(words.size(), start + SHOWN_WORDS);
    return (start > 0 ? "{..., " : "{")
        + literals(words.subList(start, end))
        + (end < words.size() ? ", ...}" : "}");
  }

  private static String literals(List<Integer> words) {
    return words.stream().map(Notation::literal).collect(joining(", "));
  }

  private static Optional<String> asText(List<Integer> words) {
    StringBuilder text = new StringBuilder();
    words.forEach(word -> text.append((char) word.intValue()));
    int length = text.length() - 1;
    return length >= 0 && text.charAt(length) == 0 && TEXT.matchesAllOf(text.subSequence(0, length))
        ? Optional.of(text.substring(0, length))
        : Optional.empty();
  }

  /** Returns text in quotes, or the stretch of it around an index. */
  static String excerpt(String text, int around) {
    int start = around < LINE_WIDTH ? 0 : around - LINE_WIDTH * 2 / 3;
    int end = Math.min(text.length(), start + LINE_WIDTH);
    return (start > 0 ? "..." : "")
        + quote(text.substring(start, end))
        + (end < text.length() ? "..." : "");
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> quoted.append("\\n");
        case '\t' -> quoted.append("\\t");
        case '\0' -> quoted.append("\\0");
        case '"', '\\' -> quoted.append('\\').append(c);
        default -> quoted.append(PRINTABLE.matches(c) ? String.valueOf(c) : "\\" + hex(c));
      }
    }
    return quoted.append('"').toString();
  }
}
