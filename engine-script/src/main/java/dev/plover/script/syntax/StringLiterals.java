package dev.plover.script.syntax;

import java.util.HexFormat;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Reads quoted text. */
final class StringLiterals {
  private static final int HEX_DIGITS = 4;

  private StringLiterals() {}

  /**
   * Returns the text between the quotes, with its escapes replaced. A backslash that starts no
   * escape stands for itself, as every backslash does in the original language.
   */
  static String read(TerminalNode quoted) {
    String raw = quoted.getText();
    int end = Math.max(1, raw.length() - 1);
    if (raw.indexOf('\\') < 0) {
      return raw.substring(1, end);
    }
    StringBuilder text = new StringBuilder(end);
    int i = 1;
    while (i < end) {
      char c = raw.charAt(i++);
      int simple = c == '\\' && i < end ? "\"\\nt".indexOf(raw.charAt(i)) : -1;
      if (simple >= 0) {
        text.append("\"\\\n\t".charAt(simple));
        i++;
      } else if (c == '\\' && isUnicodeEscape(raw, i, end)) {
        text.append((char) HexFormat.fromHexDigits(raw, i + 1, i + 1 + HEX_DIGITS));
        i += 1 + HEX_DIGITS;
      } else {
        text.append(c);
      }
    }
    return text.toString();
  }

  private static boolean isUnicodeEscape(String raw, int at, int end) {
    return at + HEX_DIGITS < end
        && raw.charAt(at) == 'u'
        && raw.substring(at + 1, at + 1 + HEX_DIGITS).chars().allMatch(HexFormat::isHexDigit);
  }
}
