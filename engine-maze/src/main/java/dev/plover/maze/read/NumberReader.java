package dev.plover.maze.read;

import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.BitSet;
import java.util.Locale;

/**
 * Reads mms's {@code .num}: for each cell, in any order, x, y and its walls to the north, east,
 * south and west. Y counts up from the bottom.
 */
final class NumberReader {
  private static final int FIELDS = 2 + Sides.COUNT;
  private static final int MAX_DIGITS = 9;
  private static final String SHAPE =
      "six numbers: x, y, then 1 or 0 for a wall to the north, east, south and west";

  private final Lines lines;
  private final int[] values = new int[FIELDS];
  private final int[] indexes = new int[FIELDS];
  private boolean warnedOfGap;

  private NumberReader(Lines lines) {
    this.lines = lines;
  }

  static Grid read(Lines lines) {
    NumberReader reader = new NumberReader(lines);
    Size size = reader.measure();
    reader.checkEachCellIsListedOnce(size);
    return new Marks().placeOrAssumeOn(reader.readWalls(size).toLayout(/* thinWalls= */ true));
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
        lines.error(indexes[0], "the cell " + name(size, cell(size)) + " is listed twice");
      }
      listed.set(cell(size));
    }
    int missing = size.cells() - listed.cardinality();
    if (missing > 0) {
      throw lines.refuse(
          "the numbers span a maze of "
              + size
              + ", but there is no line for the cell "
              + name(size, listed.nextClearBit(0))
              + (missing > 1 ? " or for " + (missing - 1) + " more" : ""));
    }
    lines.throwIfErrors();
  }

  private Draft readWalls(Size size) {
    Draft draft = Draft.closed(size);
    for (lines.rewind(); lines.nextVisible() && parseLine(); ) {
      int cell = cell(size);
      for (int side = 0; side < Sides.COUNT; side++) {
        readWall(draft, cell, side);
      }
      draft.setNote(cell, 1);
    }
    lines.throwIfErrors();
    return draft;
  }

  /** Every inner wall is given twice. A cell's note says that its own line has been read. */
  private void readWall(Draft draft, int cell, int side) {
    Size size = draft.size();
    boolean open = values[2 + side] == 0;
    if ((size.innerSides(cell) & Sides.bit(side)) == 0) {
      if (open && !warnedOfGap) {
        warnedOfGap = true;
        lines.warning(
            indexes[2 + side],
            "gaps in the outer wall are taken as closed; is the file cut short?");
      }
    } else if (draft.note(size.neighbor(cell, side)) == 0) {
      if (open) {
        draft.open(cell, side);
      }
    } else if (open != draft.isOpen(cell, side)) {
      lines.error(
          indexes[2 + side],
          "this cell has "
              + (open ? "no wall" : "a wall")
              + " to the "
              + Sides.direction(side).name().toLowerCase(Locale.ROOT)
              + ", but its neighbour "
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

  /** Fills in the values and their places; reports the first mistake and returns false. */
  private boolean parseLine() {
    String line = lines.line();
    int at = skipSeparators(line, 0);
    for (int field = 0; field < FIELDS; field++) {
      int start = at;
      while (at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
        at++;
      }
      if (at == start || at - start > MAX_DIGITS) {
        lines.error(start, at == start ? "expected " + SHAPE : "this number is too large");
        return false;
      }
      indexes[field] = start;
      values[field] = Integer.parseInt(line, start, at, 10);
      if (field >= 2 && values[field] > 1) {
        lines.error(start, "a wall is 1 or 0, not " + values[field]);
        return false;
      }
      at = skipSeparators(line, at);
    }
    if (at < line.length()) {
      lines.error(at, "expected only " + SHAPE);
    }
    return at == line.length();
  }

  /** Commas and semicolons are what a spreadsheet leaves between the numbers. */
  private static int skipSeparators(String line, int from) {
    int at = from;
    while (at < line.length() && " \t,;".indexOf(line.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }
}
