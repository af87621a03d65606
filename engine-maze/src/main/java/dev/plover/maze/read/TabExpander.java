package dev.plover.maze.read;

import java.util.HashSet;
import java.util.Set;

/** Undoes an editor's replacement of spaces by tabs. */
final class TabExpander {
  private static final int[] USUAL_SIZES = {8, 4, 2, 1};

  private TabExpander() {}

  /** Returns each way that the usual tab sizes make a line, after its margin, exactly so wide. */
  static Set<String> expansions(String line, int margin, int width) {
    Set<String> expansions = new HashSet<>();
    for (int tabSize : USUAL_SIZES) {
      // Tab stops count from the start of the line, not from the margin.
      long left = columnAt(line, margin, tabSize);
      if (columnAt(line, line.length(), tabSize) - left == width) {
        StringBuilder expanded = new StringBuilder(width);
        for (int i = margin; i < line.length(); i++) {
          char c = line.charAt(i);
          for (int n = widthOf(c, left + expanded.length(), tabSize); n > 0; n--) {
            expanded.append(c == '\t' ? ' ' : c);
          }
        }
        expansions.add(expanded.toString());
      }
    }
    return expansions;
  }

  private static long columnAt(String line, int index, int tabSize) {
    long column = 0;
    for (int i = 0; i < index; i++) {
      column += widthOf(line.charAt(i), column, tabSize);
    }
    return column;
  }

  private static int widthOf(char c, long column, int tabSize) {
    return c == '\t' ? tabSize - (int) (column % tabSize) : 1;
  }
}
