package dev.plover.maze.read;

import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Size;
import java.util.List;
import java.util.Locale;

/** Reads the maps of the Moving AI Lab's path-finding benchmarks. */
final class MovingAiReader {
  private static final int HEADER_LINES = 6;

  private MovingAiReader() {}

  /** Returns whether some first lines are this format's header, and not the title of a grid. */
  static boolean begins(List<Line> sample) {
    List<String> first =
        sample.stream()
            .limit(HEADER_LINES)
            .map(line -> line.text().strip().toLowerCase(Locale.ROOT))
            .toList();
    return first.get(0).matches("(?s)(type|height|width).*")
        && (first.contains("map") || first.get(0).matches("type\\s+octile"));
  }

  static Grid read(LineCursor lines, ReadOptions options) {
    Size size = readHeader(lines);
    checkShape(lines, size);
    lines.rewind();
    MutableLayout layout = MutableLayout.room(readHeader(lines));
    for (int row = 0; lines.nextVisible(); row++) {
      String text = lines.line().strip();
      int margin = lines.indent();
      for (int column = 0; column < size.width(); column++) {
        switch (text.charAt(column)) {
          // G is ground, and S is swamp, which can be entered from it. Water cannot.
          case '.', 'G', 'g', 'S', 's' -> {}
          case '@', 'O', 'o', 'T', 't', 'W', 'w' -> layout.fill(size.index(row, column));
          default -> lines.unexpected(margin + column, text.charAt(column), "one of . G S @ O T W");
        }
      }
    }
    lines.throwIfErrors();
    return new EndMarkers(lines, options)
        .placeOnSquares(layout.toLayout(/* thinWalls= */ false), /* mayAssumeGaps= */ false);
  }

  /** {@code header = { "type" word | "height" number | "width" number } "map"} */
  private static Size readHeader(LineCursor lines) {
    int width = 0;
    int height = 0;
    while (lines.nextVisible()) {
      String[] words = lines.line().strip().split("\\s+", 2);
      switch (words[0].toLowerCase(Locale.ROOT)) {
        case "type" -> {}
        case "width" -> width = side(lines, words);
        case "height" -> height = side(lines, words);
        case "map" -> {
          if (width == 0 || height == 0) {
            throw lines.refuse(
                MazeCode.BAD_MAP_HEADER,
                lines.indent(),
                "the header gives no " + (width == 0 ? "width" : "height"));
          }
          return lines.size(width, height);
        }
        default ->
            throw lines.refuse(
                MazeCode.BAD_MAP_HEADER,
                lines.indent(),
                "expected 'type', 'height', 'width' or 'map' in the header");
      }
    }
    throw lines.refuse(MazeCode.BAD_MAP_HEADER, "the file ends before the line 'map'");
  }

  private static int side(LineCursor lines, String[] words) {
    String number = words.length > 1 ? words[1] : "";
    if (!number.matches("0*[1-9][0-9]{0,8}")) {
      throw lines.refuse(
          MazeCode.BAD_MAP_HEADER,
          lines.line().stripTrailing().length() - number.length(),
          "expected a whole number from 1 up to the limit of 100 million cells");
    }
    return Integer.parseInt(number);
  }

  /** Checks the rows against the header before anything of that size is allocated. */
  private static void checkShape(LineCursor lines, Size size) {
    int rows = 0;
    while (lines.nextVisible()) {
      int length = lines.line().strip().length();
      if (++rows > size.height()) {
        throw lines.refuse(
            MazeCode.WRONG_ROW_COUNT,
            lines.indent(),
            "a row too many for a height of " + size.height());
      } else if (length != size.width()) {
        lines.error(
            MazeCode.WRONG_ROW_LENGTH,
            lines.indent() + Math.min(length, size.width()),
            "this row has " + length + " squares, but the width is " + size.width());
      }
    }
    if (rows < size.height()) {
      throw lines.refuse(
          MazeCode.WRONG_ROW_COUNT,
          "the file ends after " + rows + " of its " + size.height() + " rows");
    }
    lines.throwIfErrors();
  }
}
