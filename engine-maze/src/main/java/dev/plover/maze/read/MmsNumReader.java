package dev.plover.maze.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/**
 * Reads mms's {@code .num}: for each cell, in any order, x, y and its walls to the north, east,
 * south and west. Y counts up from the bottom.
 */
final class MmsNumReader {
  private static final int FIELDS = 2 + Sides.COUNT;
  private static final int MAX_DIGITS = 9;
  private static final String SHAPE =
      "six numbers: x, y, then 1 or 0 for a wall to the north, east, south and west";

  /** Commas and semicolons are what a spreadsheet leaves between the numbers. */
  private static final CharMatcher NOT_SEPARATOR = CharMatcher.noneOf(" \t,;").precomputed();

  private static final Splitter FIELD_SPLITTER =
      Splitter.on(NOT_SEPARATOR.negate()).omitEmptyStrings();
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final LineCursor lines;
  private final int[] values = new int[FIELDS];
  private final int[] indexes = new int[FIELDS];
  private final EndMarkers marks;

  private MmsNumReader(LineCursor lines, ReadOptions options) {
    this.lines = lines;
    this.marks = new EndMarkers(lines, options);
  }

  /**
   * Returns whether some first lines are this format's, rather than a grid of digits. The two look
   * alike only up to 2 by 2 cells, past which an x or a y is more than 1.
   */
  static boolean begins(List<Line> sample, ReadOptions options) {
    if (!DIGIT.matches(sample.get(0).text().strip().charAt(0))
        || (options.start() != null && DIGIT.matches(options.start()))) {
      return false;
    }
    List<List<String>> rows =
        sample.stream()
            .map(line -> FIELD_SPLITTER.splitToList(line.text()))
            .filter(row -> !row.isEmpty())
            .toList();
    long fitting =
        rows.stream()
            .filter(row -> row.size() == FIELDS && DIGIT.matchesAllOf(String.join("", row)))
            .count();
    if (rows.size() == 1) {
      return rows.get(0).size() > 1 && DIGIT.matchesAllOf(String.join("", rows.get(0)));
    }
    long distinctCells =
        rows.stream().map(row -> row.subList(0, Math.min(2, row.size()))).distinct().count();
    return 2 * fitting > rows.size() && (rows.size() == 2 || 4 * distinctCells > 3L * rows.size());
  }

  static Grid read(LineCursor lines, ReadOptions options) {
    MmsNumReader reader = new MmsNumReader(lines, options);
    Size size = reader.measure();
    reader.checkEachCellIsListedOnce(size);
    Layout layout = reader.readWalls(size).toLayout(/* thinWalls= */ true);
    return reader.marks.placeBetweenWalls(layout, /* formatHasMarks= */ false);
  }

  private Size measure() {
    int width = 0;
    int height = 0;
    while (lines.nextVisible()) {
      if (parseLine()) {
        width = Math.max(width, values[0] + 1);
        height = Math.max(height, values[1] + 1);
      }
    }
    lines.throwIfErrors();
    return lines.size(width, height);
  }

  private void checkEachCellIsListedOnce(Size size) {
    BitSet listed = new BitSet();
    for (lines.rewind(); lines.nextVisible() && parseLine(); ) {
      if (listed.get(cell(size))) {
        lines.error(
            MazeCode.DUPLICATE_CELL,
            indexes[0],
            "the cell " + name(size, cell(size)) + " is listed twice");
      }
      listed.set(cell(size));
    }
    int missing = size.cells() - listed.cardinality();
    if (missing > 0) {
      throw lines.refuse(
          MazeCode.MISSING_CELL,
          "the numbers span a maze of "
              + size
              + ", but there is no line for the cell "
              + name(size, listed.nextClearBit(0))
              + (missing > 1 ? " or for " + (missing - 1) + " more" : ""));
    }
    lines.throwIfErrors();
  }

  private MutableLayout readWalls(Size size) {
    MutableLayout layout = MutableLayout.closed(size);
    for (lines.rewind(); lines.nextVisible() && parseLine(); ) {
      int cell = cell(size);
      for (int side = 0; side < Sides.COUNT; side++) {
        readWall(layout, cell, side);
      }
      layout.setNote(cell, 1);
    }
    lines.throwIfErrors();
    return layout;
  }

  /** Every inner wall is given twice. A cell's note says that its own line has been read. */
  private void readWall(MutableLayout layout, int cell, int side) {
    Size size = layout.size();
    boolean open = values[2 + side] == 0;
    if ((size.innerSides(cell) & Sides.bit(side)) == 0) {
      if (open) {
        marks.gap(cell, lines::keep, indexes[2 + side]);
      }
    } else if (layout.note(size.neighbor(cell, side)) == 0) {
      if (open) {
        layout.open(cell, side);
      }
    } else if (open != layout.isOpen(cell, side)) {
      lines.error(
          MazeCode.INCONSISTENT_WALL,
          indexes[2 + side],
          "this cell has "
              + (open ? "no wall" : "a wall")
              + " to the "
              + Sides.direction(side).name().toLowerCase(Locale.ROOT)
              + ", but its neighbor "
              + name(size, size.neighbor(cell, side))
              + " says otherwise");
    }
  }

  private int cell(Size size) {
    return size.index(size.height() - 1 - values[1], values[0]);
  }

  private static String name(Size size, int cell) {
    return "x=" + cell % size.width() + " y=" + (size.height() - 1 - cell / size.width());
  }

  /**
   * {@code line = x y north east south west}
   *
   * <p>Fills in the values and their places, or reports the first mistake and returns false.
   */
  private boolean parseLine() {
    String line = lines.line();
    int at = skipSeparators(line, 0);
    for (int field = 0; field < FIELDS; field++) {
      int start = at;
      while (at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
        at++;
      }
      if (at == start || at - start > MAX_DIGITS) {
        lines.error(
            MazeCode.BAD_CELL_LINE,
            start,
            at == start ? "expected " + SHAPE : "this number is too large");
        return false;
      }
      indexes[field] = start;
      values[field] = Integer.parseInt(line, start, at, 10);
      if (field >= 2 && values[field] > 1) {
        lines.error(MazeCode.BAD_CELL_LINE, start, "a wall is 1 or 0, not " + values[field]);
        return false;
      }
      at = skipSeparators(line, at);
    }
    if (at < line.length()) {
      lines.error(MazeCode.BAD_CELL_LINE, at, "expected only " + SHAPE);
    }
    return at == line.length();
  }

  private static int skipSeparators(String line, int from) {
    int at = NOT_SEPARATOR.indexIn(line, from);
    return at < 0 ? line.length() : at;
  }
}
