package dev.plover.maze.read;

import com.google.common.base.CharMatcher;
import dev.plover.api.maze.Cell;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Reads a grid of squares, each of which is solid or floor. */
final class GridReader {
  private GridReader() {}

  static Grid read(LineCursor lines, ReadOptions options) {
    Optional<SeparatedRows> separated = SeparatedRows.recognize(lines, options);
    Rows rows = separated.isPresent() ? separated.get() : new PackedRows(lines);
    CharMatcher separator = separated.map(SeparatedRows::separator).orElse(CharMatcher.none());
    Legend legend = new Legend(lines, options, new CharacterCensus(lines, options, separator));
    Size size = rows.measure(legend);
    EndMarkers marks = new EndMarkers(lines, options);
    Layout layout = readSquares(rows, size, legend, marks);
    lines.throwIfErrors();
    Grid grid = marks.placeOnSquares(layout, /* mayAssumeGaps= */ true);
    if (legend.mayBeRoute() && solidsAreShortestRoute(grid)) {
      Layout room = MutableLayout.room(size).toLayout(/* thinWalls= */ false);
      return marks.placeOnSquares(room, /* mayAssumeGaps= */ false);
    }
    legend.reportWall();
    return grid;
  }

  /** Wall and floor alternate unpredictably, so they are told apart without a branch. */
  private static Layout readSquares(Rows rows, Size size, Legend legend, EndMarkers marks) {
    byte[] kinds = legend.kindsByCharacter();
    long[] solid = new long[size.cells() / Long.SIZE + 1];
    int width = size.width();
    rows.forEach(
        (row, column, character, index) -> {
          int cell = row * width + column;
          int kind = kinds[character];
          solid[cell >> 6] |= (long) (kind & Legend.SOLID) << cell;
          if (kind == Legend.MARK) {
            marks.accept(character, cell, index);
          }
        });
    return MutableLayout.ofSquares(size, solid).toLayout(/* thinWalls= */ false);
  }

  /**
   * Returns whether the solid squares are nothing but a shortest route across an empty room, which
   * is how such a room is drawn.
   */
  private static boolean solidsAreShortestRoute(Grid grid) {
    if (grid.start() == Grid.NO_CELL) {
      return false;
    }
    Size size = grid.size();
    Cell start = size.cell(grid.start());
    int cell = grid.start();
    int length = 0;
    for (int next; (next = stepAway(size, start, cell, grid.layout()::isSolid)) != Grid.NO_CELL; ) {
      cell = next;
      length++;
    }
    return length == grid.layout().solidCount()
        && stepAway(size, start, cell, grid::isGoal) != Grid.NO_CELL;
  }

  /** Returns a wanted neighbor of a cell that is farther from the start, or {@code NO_CELL}. */
  private static int stepAway(Size size, Cell start, int cell, IntPredicate wanted) {
    Cell here = size.cell(cell);
    for (int side = 0; side < Sides.COUNT; side++) {
      boolean away =
          (here.row() - start.row()) * Sides.rowStep(side) >= 0
              && (here.column() - start.column()) * Sides.columnStep(side) >= 0;
      if (away
          && (size.innerSides(cell) & Sides.bit(side)) != 0
          && wanted.test(size.neighbor(cell, side))) {
        return size.neighbor(cell, side);
      }
    }
    return Grid.NO_CELL;
  }
}
