package dev.plover.maze.read;

import com.google.common.base.CharMatcher;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.BitSet;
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

  private final LineCursor lines;
  private final int[] values = new int[FIELDS];
  private final int[] indexes = new int[FIELDS];
  private boolean warnedOfGap;

  private MmsNumReader(LineCursor lines) {
    this.lines = lines;
  }

  static Grid read(LineCursor lines) {
    MmsNumReader reader = new MmsNumReader(lines);
    Size size = reader.measure();
    reader.checkEachCellIsListedOnce(size);
    return new EndMarkers().placeOrAssumeOn(reader.readWalls(size).toLayout(/* thinWalls= */ true));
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
      if (open && !warnedOfGap) {
        warnedOfGap = true;
        lines.warning(
            MazeCode.OUTER_GAP_CLOSED,
            indexes[2 + side],
            "gaps in the outer wall are taken as closed; is the file cut short?");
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
