package dev.plover.samples.cli;

import dev.plover.api.Diagnostic;

/** Lays out a diagnostic: its own line, then the source line with a caret under the place. */
final class DiagnosticFormat {
  private static final int EXCERPT_WIDTH = 120;

  private DiagnosticFormat() {}

  static String format(Diagnostic diagnostic) {
    StringBuilder text = new StringBuilder(printable(diagnostic.toString())).append('\n');
    String line = diagnostic.sourceLine().orElse("");
    int caret = diagnostic.column() - 1;
    if (line.isBlank() || caret < 0 || caret > line.length()) {
      return text.toString();
    }
    int start = caret < EXCERPT_WIDTH ? 0 : caret - EXCERPT_WIDTH / 2;
    int end = Math.min(line.length(), start + EXCERPT_WIDTH);
    text.append("  ").append(printable(line.substring(start, end))).append("\n  ");
    for (int i = start; i < caret; i++) {
      text.append(line.charAt(i) == '\t' ? '\t' : ' ');
    }
    return text.append("^\n").toString();
  }

  /** Keeps a damaged file from sending escape sequences to the terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\t\n]]", "\uFFFD");
  }
}
