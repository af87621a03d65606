package dev.plover.lc4.c.report;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.support.DiagnosticCode;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** Finds the text of the line that a position is on, indexing each source once. */
public final class LineIndex {
  private static final int MAX_LENGTH = 1000;

  private final IdentityHashMap<Source, int[]> starts = new IdentityHashMap<>();

  /** Returns the line, cut short if it is enormous, or "" if the source has no such line. */
  public String at(Position position) {
    String text = position.source().text();
    int[] index = starts.get(position.source());
    if (index == null) {
      index = index(text);
      starts.put(position.source(), index);
    }
    int line = position.line();
    if (line < 1 || line >= index.length) {
      return "";
    }
    return text.substring(index[line - 1], Math.min(index[line] - 1, index[line - 1] + MAX_LENGTH));
  }

  /** Returns a diagnostic that quotes its line. */
  public Diagnostic diagnostic(
      Severity severity, DiagnosticCode code, Position at, String message) {
    return code.diagnostic(severity, at.presumedName(), message)
        .at(at.presumedLine(), at.column())
        .withSourceLine(at(at));
  }

  private static int[] index(String text) {
    int[] index = new int[64];
    int lines = 0;
    for (int start = 0; start <= text.length(); ) {
      int end = text.indexOf('\n', start);
      start = (end < 0 ? text.length() : end) + 1;
      if (++lines == index.length) {
        index = Arrays.copyOf(index, 2 * lines);
      }
      index[lines] = start;
    }
    return Arrays.copyOf(index, lines + 1);
  }
}
