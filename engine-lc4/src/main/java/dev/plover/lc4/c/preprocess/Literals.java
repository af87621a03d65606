package dev.plover.lc4.c.preprocess;

import com.google.common.base.CharMatcher;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import java.util.Locale;
import java.util.Set;

/** Reads the values of numbers, character constants and strings. */
public final class Literals {
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final String ESCAPES = "abefnrtv\\'\"?";
  private static final String ESCAPED = "\007\b\033\f\n\r\t\013\\'\"?";
  private static final Set<String> SUFFIXES = Set.of("", "u", "l", "ul", "lu", "ll", "ull", "llu");

  /** An integer constant as it was written. */
  public record IntegerConstant(long value, boolean decimal, boolean unsigned, boolean isLong) {}

  private Literals() {}

  public static IntegerConstant number(Token token, Reporter reporter) {
    String text = token.text().toLowerCase(Locale.ROOT);
    int radix =
        text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0") ? 8 : 10;
    if (text.indexOf('.') >= 0 || DIGITS.trimLeadingFrom(text).startsWith("e")) {
      throw reporter.abandon(
          CError.FLOATING_POINT,
          token.position(),
          "floating point is not supported, so "
              + token.describe()
              + " cannot be used; LC4 has integers only");
    }
    int start = radix == 16 || radix == 2 ? 2 : 0;
    int end = start;
    while (end < text.length() && Character.digit(text.charAt(end), radix) >= 0) {
      end++;
    }
    String suffix = text.substring(end);
    if (end == start || !SUFFIXES.contains(suffix)) {
      String advice = radix == 8 ? "; one that starts with 0 is octal" : "";
      throw reporter.abandon(
          CError.INVALID_NUMBER,
          token.position(),
          token.describe() + " is not a valid number" + advice);
    }
    if (token.text().contains("lL") || token.text().contains("Ll")) {
      reporter.warning(
          CWarning.PEDANTIC,
          token.position(),
          "the suffix of " + token.describe() + " must be 'll' or 'LL'");
    }
    try {
      long value = Long.parseUnsignedLong(text, start, end, radix);
      return new IntegerConstant(value, radix == 10, suffix.contains("u"), suffix.contains("l"));
    } catch (NumberFormatException e) {
      throw reporter.abandon(
          CError.INVALID_NUMBER,
          token.position(),
          "the number " + token.describe() + " is too large");
    }
  }

  /** Returns a character constant's value, a signed word. */
  public static int character(Token token, Reporter reporter) {
    String value = string(token, reporter);
    if (value.isEmpty()) {
      throw reporter.abandon(
          CError.EMPTY_CHARACTER_CONSTANT,
          token.position(),
          "a character constant cannot be empty; write '\\0', or ' ' for a space");
    }
    if (value.length() > 1) {
      reporter.warning(
          CWarning.MULTICHAR,
          token.position(),
          "a character constant holds one character, so only the first is used; a string takes double quotes");
    }
    return (short) value.charAt(0);
  }

  /** Returns what is between a literal's quotes, one word to a char. */
  public static String string(Token token, Reporter reporter) {
    String text = token.text();
    StringBuilder value = new StringBuilder();
    int i = text.charAt(0) == 'L' ? 2 : 1;
    while (i < text.length() - 1) {
      char c = text.charAt(i++);
      if (c == '\\') {
        i = escape(token, i, value, reporter);
      } else {
        value.append(c);
      }
    }
    return value.toString();
  }

  /** Appends the escape whose backslash is before {@code start}, and returns where it ends. */
  private static int escape(Token token, int start, StringBuilder value, Reporter reporter) {
    String text = token.text();
    char c = text.charAt(start);
    boolean octal = c >= '0' && c <= '7';
    boolean unicode = c == 'u' && Character.digit(text.charAt(start + 1), 16) >= 0;
    if (!octal && c != 'x' && !unicode) {
      int known = ESCAPES.indexOf(c);
      if (known < 0) {
        reporter.warning(
            CWarning.UNKNOWN_ESCAPE_SEQUENCE,
            token.position(),
            "'\\" + c + "' is not an escape sequence");
      }
      value.append(known < 0 ? c : ESCAPED.charAt(known));
      return start + 1;
    }
    int radix = octal ? 8 : 16;
    int first = octal ? start : start + 1;
    int limit =
        Math.min(text.length() - 1, octal ? first + 3 : c == 'u' ? first + 4 : text.length());
    int end = first;
    int code = 0;
    while (end < limit && code <= 0xFFFF && Character.digit(text.charAt(end), radix) >= 0) {
      code = code * radix + Character.digit(text.charAt(end++), radix);
    }
    if (end == first || code > 0xFFFF) {
      reporter.error(
          CError.INVALID_ESCAPE_SEQUENCE,
          token.position(),
          "'\\" + c + "' takes a hexadecimal number up to FFFF");
    }
    value.append((char) code);
    return end;
  }

  /** Returns text with the escapes that it needs inside a string literal. */
  static String escaped(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"");
  }
}
