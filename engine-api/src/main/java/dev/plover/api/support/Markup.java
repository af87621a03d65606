package dev.plover.api.support;

/** Keeps names and descriptions plain text inside SVG and DOT files. */
public final class Markup {
  private Markup() {}

  /** Returns the text escaped for XML content or a quoted attribute. */
  public static String xml(String text) {
    return printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&apos;");
  }

  /** Returns the text as a DOT string, quotes included. A line end breaks the label. */
  public static String dot(String text) {
    // Graphviz expands entities even in quoted strings.
    String escaped =
        printable(text)
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("&", "&amp;")
            .replace("\n", "\\n");
    return '"' + escaped + '"';
  }

  /** Replaces the characters that XML cannot hold even when escaped. */
  private static String printable(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      boolean forbidden =
          (Character.isISOControl(c) && c != '\n' && c != '\t')
              || Character.getType(c) == Character.SURROGATE
              || c == 0xFFFE
              || c == 0xFFFF;
      result.appendCodePoint(forbidden ? 0xFFFD : c);
    }
    return result.toString();
  }
}
