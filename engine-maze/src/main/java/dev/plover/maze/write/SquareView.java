package dev.plover.maze.write;

import dev.plover.api.support.CommonCode;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.BitSet;

/** A grid seen as nothing but squares. Thin walls, and the posts between them, get their own. */
final class SquareView {
  enum Square {
    SOLID,
    FLOOR,
    ROUTE,
    START,
    GOAL
  }

  private final Grid grid;
  private final Layout layout;
  private final BitSet route;

  private SquareView(Grid grid, BitSet route) {
    this.grid = grid;
    this.layout = grid.layout();
    this.route = route;
  }

  /** Refuses a grid whose squares would be too many to read back. */
  static SquareView of(String name, Grid grid, BitSet route) {
    SquareView squares = new SquareView(grid, route);
    if ((long) squares.width() * squares.height() > Size.MAX_CELLS) {
      throw CommonCode.TOO_LARGE.exception(
          name,
          "with its walls as squares the maze is "
              + squares.width()
              + "x"
              + squares.height()
              + ", which is over the limit of 100 million; use a format that has thin walls");
    }
    return squares;
  }

  int width() {
    return scaled(grid.size().width());
  }

  int height() {
    return scaled(grid.size().height());
  }

  private int scaled(int cells) {
    return layout.hasThinWalls() ? 2 * cells + 1 : cells;
  }

  Square at(int row, int column) {
    if (!layout.hasThinWalls()) {
      return ofCell(grid.size().index(row, column));
    }
    boolean cellRow = row % 2 == 1;
    boolean cellColumn = column % 2 == 1;
    if (row == 0 || column == 0 || !(cellRow || cellColumn)) {
      return Square.SOLID;
    }
    int cell = grid.size().index((row - 1) / 2, (column - 1) / 2);
    if (cellRow && cellColumn) {
      return ofCell(cell);
    }
    return layout.isOpen(cell, cellRow ? Sides.EAST : Sides.SOUTH) ? Square.FLOOR : Square.SOLID;
  }

  private Square ofCell(int cell) {
    if (layout.isSolid(cell)) {
      return Square.SOLID;
    } else if (cell == grid.start()) {
      return Square.START;
    } else if (grid.isGoal(cell)) {
      return Square.GOAL;
    }
    return route.get(cell) ? Square.ROUTE : Square.FLOOR;
  }
}
