package dev.plover.maze.read;

import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Size;

/**
 * Reads a {@code #} grid, one character to a square.
 *
 * <p>A space is floor, so blanks around the picture may be floor or mere padding. They are taken as
 * padding on a side where both corners are solid, since the picture then has a frame there.
 */
final class GridReader {
  private final LineCursor lines;

  // What a first pass finds out about the lines that are not blank.
  private int firstLine;
  private int lastLine;
  private String top = "";
  private String bottom = "";
  private int leastIndent = Integer.MAX_VALUE;
  private int shortest = Integer.MAX_VALUE;
  private int visibleEnd;

  private GridReader(LineCursor lines) {
    this.lines = lines;
  }

  static Grid read(LineCursor lines) {
    GridReader reader = new GridReader(lines);
    reader.measure();
    return reader.readSquares();
  }

  /** Returns whether a line could be a row, allowing for a mistake or two in it. */
  static boolean isRow(String line) {
    return line.chars().anyMatch(c -> isSolid((char) c))
        || line.chars().allMatch(c -> EndMarkers.isKnown((char) c));
  }

  private static boolean isSolid(char c) {
    return c == '#' || c == '█';
  }

  private void measure() {
    while (lines.nextVisible()) {
      String line = lines.line();
      if (firstLine == 0) {
        firstLine = lines.number();
        top = line;
      }
      lastLine = lines.number();
      bottom = line;
      leastIndent = Math.min(leastIndent, lines.indent());
      int tab = line.indexOf('\t', lines.indent());
      shortest = Math.min(shortest, tab < 0 ? line.length() : tab);
      // A line with tabs is at least this long, whatever their size.
      visibleEnd = Math.max(visibleEnd, line.stripTrailing().length());
    }
  }

  private Grid readSquares() {
    boolean leftFrame = hasCornersAt(leastIndent);
    boolean rightFrame = hasCornersAt(visibleEnd - 1);
    int margin = leftFrame || top.startsWith("\t") ? leastIndent : 0;
    int width = (rightFrame ? visibleEnd : Math.max(visibleEnd, shortest)) - margin;
    boolean framed = leftFrame || rightFrame;

    int height = 0;
    for (lines.rewind(); lines.next(); ) {
      if (isRowOfPicture(margin + width, framed)) {
        height++;
      } else if (!framed && isBetweenRows()) {
        lines.warning(
            MazeCode.BLANK_ROW_SKIPPED,
            0,
            "this blank line is skipped; fill it with '.' if it is a row of floor");
      }
    }
    Size size = lines.size(width, height);
    MutableLayout layout = MutableLayout.room(size);
    EndMarkers marks = new EndMarkers();
    int row = 0;
    for (lines.rewind(); lines.next(); ) {
      if (isRowOfPicture(margin + width, framed)) {
        readRow(layout, marks, row++, margin);
      }
    }
    lines.throwIfErrors();
    return marks.placeOn(layout.toLayout(/* thinWalls= */ false));
  }

  private void readRow(MutableLayout layout, EndMarkers marks, int row, int margin) {
    // What a short row lacks is floor whose spaces an editor dropped.
    String text = lines.picture(margin, layout.size().width());
    for (int column = 0; column < text.length(); column++) {
      char c = text.charAt(column);
      int cell = layout.size().index(row, column);
      if (isSolid(c)) {
        layout.fill(cell);
      } else if (!marks.accept(c, cell, lines, margin + column)) {
        lines.unexpected(
            margin + column, c, "'#', a space or '.', a start (S or A) or a goal (E, G or B)");
      }
    }
  }

  private boolean hasCornersAt(int index) {
    return index < top.length()
        && index < bottom.length()
        && isSolid(top.charAt(index))
        && isSolid(bottom.charAt(index));
  }

  private boolean isRowOfPicture(int fullLength, boolean framed) {
    String line = lines.line();
    return !line.isBlank() || (line.length() >= fullLength && (isBetweenRows() || !framed));
  }

  private boolean isBetweenRows() {
    return lines.number() > firstLine && lines.number() < lastLine;
  }
}
