package dev.plover.maze.read;

import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Size;
import java.util.BitSet;

/** The start and goals that a file marks. */
final class EndMarkers {
  private static final String STARTS = "SAsa";
  private static final String GOALS = "EGBegb";

  /** Stars and pluses are how solvers, ours included, show a route. */
  private static final String FLOOR = " \t.*+";

  private final BitSet goals = new BitSet();
  private int start = Grid.NO_CELL;
  private int startLine;

  /** Returns whether a character is a mark or plain floor. */
  static boolean isKnown(char c) {
    return FLOOR.indexOf(c) >= 0 || STARTS.indexOf(c) >= 0 || GOALS.indexOf(c) >= 0;
  }

  /**
   * Takes a character of a cell, at an index into the present line. Returns whether it is known.
   */
  boolean accept(char c, int cell, LineCursor lines, int index) {
    if (c == ' ' || FLOOR.indexOf(c) >= 0) {
      return true;
    } else if (GOALS.indexOf(c) >= 0) {
      goals.set(cell);
    } else if (STARTS.indexOf(c) < 0) {
      return false;
    } else if (start == Grid.NO_CELL) {
      start = cell;
      startLine = lines.number();
    } else {
      lines.error(
          MazeCode.SECOND_START,
          index,
          "a maze has one start, and there is another on line " + startLine);
    }
    return true;
  }

  Grid placeOn(Layout layout) {
    return new Grid(layout).withStart(start).withGoals(goals);
  }

  /** Places the marks, and takes what is missing from the micromouse contest's rules. */
  Grid placeOrAssumeOn(Layout layout) {
    Size size = layout.size();
    if (start == Grid.NO_CELL) {
      start = size.index(size.height() - 1, 0);
    }
    if (goals.isEmpty()) {
      for (int row = (size.height() - 1) / 2; row <= size.height() / 2; row++) {
        goals.set(size.index(row, (size.width() - 1) / 2));
        goals.set(size.index(row, size.width() / 2));
      }
    }
    return placeOn(layout);
  }
}
