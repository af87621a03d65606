package dev.plover.maze.read;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import dev.plover.api.support.IntList;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Size;
import java.util.BitSet;
import java.util.function.Supplier;

/** Collects a file's marks and the gaps in its outer wall, and settles its start and goals. */
final class EndMarkers {
  /** Stars and pluses are how solvers, ours included, show a route. */
  private static final String FLOOR = " \t.*+";

  private final LineCursor lines;
  private final ReadOptions options;
  private final BitSet goals = new BitSet();
  private int start = Grid.NO_CELL;
  private int startLine;

  /** The letter of the first goal, in upper case. */
  private char goalLetter;

  /** The cell inside each gap of a thin outer wall. */
  private final IntList gaps = new IntList();

  EndMarkers(LineCursor lines, ReadOptions options) {
    this.lines = lines;
    this.options = options;
  }

  static boolean isFloor(char c) {
    return FLOOR.indexOf(c) >= 0;
  }

  /**
   * Takes a character of a cell, at an index into the present line. Returns whether it is a mark or
   * plain floor.
   */
  boolean accept(char c, int cell, int index) {
    if (c == ' ') {
      return true;
    } else if (options.isMark(c)) {
      mark(c, cell, lines::keep, index);
      return true;
    }
    return isFloor(c);
  }

  /** Takes the mark of a start or a goal. Its line is asked for only if it is needed. */
  void mark(char c, int cell, Supplier<Line> line, int index) {
    if (options.roleOf(c) == ReadOptions.Role.GOAL) {
      checkGoalLetter(Character.toUpperCase(c), line, index);
      goals.set(cell);
    } else if (start == Grid.NO_CELL) {
      start = cell;
      startLine = line.get().number();
    } else {
      lines.error(
          MazeCode.SECOND_START,
          line.get(),
          index,
          "a maze has one start, and there is another on line " + startLine);
    }
  }

  /** Beside F, an E may be the entrance; beside G, an F may be floor. */
  private void checkGoalLetter(char letter, Supplier<Line> line, int index) {
    if (goals.isEmpty()) {
      goalLetter = letter;
    } else if ((letter == 'F') != (goalLetter == 'F')) {
      throw lines.refuse(
          MazeCode.AMBIGUOUS_GOAL,
          line.get(),
          index,
          "cannot tell whether '"
              + goalLetter
              + "' or '"
              + letter
              + "' marks the goal; name it with --goal-char");
    }
  }

  /** Takes a gap in a thin outer wall, beside the given cell. */
  void gap(int cell, Supplier<Line> line, int index) {
    if (gaps.isEmpty() && !options.endsAtGaps()) {
      lines.warning(
          MazeCode.OUTER_GAP_CLOSED,
          line.get(),
          index,
          "gaps in the outer wall are taken as closed; --ends gaps makes two gaps the start and goal");
    }
    gaps.add(cell);
  }

  /** Places the ends on squares. Two gaps stand in for marks only if that may be assumed. */
  Grid placeOnSquares(Layout layout, boolean mayAssumeGaps) {
    if (options.endsAtGaps()) {
      runBetween(BorderGaps.of(layout).cells());
    } else if (mayAssumeGaps && start == Grid.NO_CELL && goals.isEmpty()) {
      BorderGaps border = BorderGaps.of(layout);
      if (border.cells().length == 2 && border.isMostlyWall()) {
        runBetween(border.cells());
        warnOfStart(layout.size(), "the first gap in the border");
        warnOfGoal(layout.size(), "the second gap in the border");
      }
    }
    return placeOn(layout);
  }

  /**
   * Places the ends between thin walls, and takes what is missing from the micromouse contest's
   * rules. That is an assumption only in a format that could have marked them.
   */
  Grid placeBetweenWalls(Layout layout, boolean formatHasMarks) {
    Size size = layout.size();
    if (options.endsAtGaps()) {
      runBetween(gaps.toArray());
    }
    if (start == Grid.NO_CELL) {
      start = size.index(size.height() - 1, 0);
      if (formatHasMarks) {
        warnOfStart(size, "the bottom left cell");
      }
    }
    if (goals.isEmpty()) {
      for (int row = (size.height() - 1) / 2; row <= size.height() / 2; row++) {
        goals.set(size.index(row, (size.width() - 1) / 2));
        goals.set(size.index(row, size.width() / 2));
      }
      if (formatHasMarks) {
        warnOfGoal(size, "the centre");
      }
    }
    return placeOn(layout);
  }

  private void runBetween(int[] gapCells) {
    if (gapCells.length != 2) {
      throw lines.refuse(
          MazeCode.WRONG_GAP_COUNT,
          "--ends gaps needs exactly two gaps in the border, but this has "
              + gapCells.length
              + "; give the ends with --start and --goal");
    }
    start = Ints.min(gapCells);
    goals.clear();
    goals.set(Ints.max(gapCells));
  }

  private void warnOfStart(Size size, String where) {
    lines.warning(
        MazeCode.ASSUMED_START,
        "no start is marked, so "
            + where
            + " is taken: "
            + size.cell(start)
            + " (--start gives another)");
  }

  private void warnOfGoal(Size size, String where) {
    String cells =
        goals.stream().mapToObj(goal -> size.cell(goal).toString()).collect(joining(" "));
    lines.warning(
        MazeCode.ASSUMED_GOAL,
        "no goal is marked, so " + where + " is taken: " + cells + " (--goal gives another)");
  }

  private Grid placeOn(Layout layout) {
    return new Grid(layout).withStart(start).withGoals(goals);
  }
}
