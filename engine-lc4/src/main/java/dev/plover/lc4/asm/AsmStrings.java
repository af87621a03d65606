package dev.plover.lc4.asm;

import com.google.common.base.CharMatcher;

/** PennSim's four escapes, and warnings where a string is unlikely to mean what it says. */
final class AsmStrings {
  private static final String ESCAPES = "nt0\"";
  private static final String ESCAPED = "\n\t\0\"";

  /** What C would take as an escape after a backslash, though PennSim does not. */
  private static final String OTHER_ESCAPES = "\\'abefrvx";

  private AsmStrings() {}

  /** Returns the characters of a .STRINGZ. */
  static String data(AsmToken string, AsmReporter reporter) {
    String raw = string.text();
    for (int i = raw.indexOf('\\'); i >= 0 && i + 1 < raw.length(); i = raw.indexOf('\\', i + 1)) {
      if (OTHER_ESCAPES.indexOf(raw.charAt(i + 1)) >= 0) {
        reporter.warning(
            AsmCode.BACKSLASH_KEPT,
            string,
            raw.substring(i, i + 2)
                + " is not an escape, so the backslash is kept; the escapes are \\n, \\t, \\0 and \\\"");
        break;
      }
    }
    if (!CharMatcher.ascii().matchesAllOf(raw)) {
      reporter.warning(
          AsmCode.NON_ASCII_STRING,
          string,
          "the string is not ASCII: each UTF-16 unit becomes a word, but PennSim's result varies");
    }
    return unescape(raw);
  }

  /** Returns the name in a .FILE. */
  static String fileName(AsmToken string, AsmReporter reporter) {
    String raw = string.text();
    if (raw.contains("\\n") || raw.contains("\\t") || raw.contains("\\0")) {
      reporter.warning(
          AsmCode.ESCAPE_IN_FILE_NAME,
          string,
          "\\n, \\t and \\0 are escapes in a file name too; write the path with /");
    }
    if (!CharMatcher.ascii().matchesAllOf(raw)) {
      reporter.warning(
          AsmCode.NON_ASCII_FILE_NAME,
          string,
          "the name is not ASCII: it is written in UTF-8, but PennSim cuts it short");
    }
    return unescape(raw);
  }

  private static String unescape(String raw) {
    StringBuilder text = new StringBuilder(raw.length());
    for (int i = 0; i < raw.length(); i++) {
      char c = raw.charAt(i);
      int escape = c == '\\' && i + 1 < raw.length() ? ESCAPES.indexOf(raw.charAt(i + 1)) : -1;
      if (escape >= 0) {
        c = ESCAPED.charAt(escape);
        i++;
      }
      text.append(c);
    }
    return text.toString();
  }
}
