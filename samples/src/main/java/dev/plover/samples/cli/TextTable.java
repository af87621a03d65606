package dev.plover.samples.cli;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.plover.api.support.text.VisibleText;
import java.util.List;
import java.util.StringJoiner;

/** Lays a table out in columns for a terminal. */
public final class TextTable {
  private TextTable() {}

  /** Returns the lines of rows of one length. A column that holds numbers is set to the right. */
  public static String of(List<? extends List<?>> rows) {
    int columns = rows.get(0).size();
    int[] widths = new int[columns];
    boolean[] numeric = new boolean[columns];
    for (List<?> row : rows) {
      for (int i = 0; i < columns; i++) {
        widths[i] = Math.max(widths[i], cell(row, i).length());
        numeric[i] |= row.get(i) instanceof Number;
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<?> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int i = 0; i < columns; i++) {
        line.add(
            numeric[i]
                ? Strings.padStart(cell(row, i), widths[i], ' ')
                : Strings.padEnd(cell(row, i), widths[i], ' '));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static String cell(List<?> row, int column) {
    return VisibleText.of(CharMatcher.anyOf("\t\n").replaceFrom(row.get(column).toString(), ' '));
  }
}
