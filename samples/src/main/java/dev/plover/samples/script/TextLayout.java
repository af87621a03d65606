package dev.plover.samples.script;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.text.BreakIterator;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** Fits text to a terminal's columns, in which a letter may take none, one or two. */
final class TextLayout {
  private static final int GUTTER = 2;

  private TextLayout() {}

  static int widthOf(String text) {
    return text.codePoints().map(c -> c == '\t' ? 8 : Math.max(0, WCWidth.wcwidth(c))).sum();
  }

  /** Breaks each line that is too long between words, first fit. */
  static String wrap(String text, int columns) {
    StringJoiner wrapped = new StringJoiner("\n");
    for (String line : Splitter.on('\n').split(text)) {
      wrapped.add(widthOf(line) <= columns ? line : wrapLine(line, columns));
    }
    return wrapped.toString();
  }

  private static String wrapLine(String line, int columns) {
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(line);
    StringJoiner lines = new StringJoiner("\n");
    int start = 0;
    int fits = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      if (fits > start && widthOf(line.substring(start, end).stripTrailing()) > columns) {
        lines.add(line.substring(start, fits).stripTrailing());
        start = fits;
      }
      fits = end;
    }
    return lines.add(line.substring(start)).toString();
  }

  /** Sets lines side by side in as many columns as fit, reading down and then across. */
  static List<String> inColumns(List<String> lines, int columns) {
    for (int height = 1; height < lines.size(); height++) {
      List<List<String>> parts = Lists.partition(lines, height);
      int[] widths =
          parts.stream()
              .mapToInt(
                  part -> part.stream().mapToInt(TextLayout::widthOf).max().orElse(0) + GUTTER)
              .toArray();
      if (Arrays.stream(widths).sum() - GUTTER <= columns) {
        return IntStream.range(0, height).mapToObj(row -> rowOf(parts, widths, row)).toList();
      }
    }
    return lines;
  }

  private static String rowOf(List<List<String>> parts, int[] widths, int row) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < parts.size() && row < parts.get(i).size(); i++) {
      String cell = parts.get(i).get(row);
      text.append(cell).append(" ".repeat(widths[i] - widthOf(cell)));
    }
    return text.toString().stripTrailing();
  }
}
