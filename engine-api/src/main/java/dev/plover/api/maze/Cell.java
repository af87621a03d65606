package dev.plover.api.maze;

/**
 * A position on a grid. It need not lie inside any maze.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 */
public record Cell(int row, int column) {
  /** Returns the cell one step away. */
  public Cell neighbor(Direction direction) {
    return switch (direction) {
      case NORTH -> new Cell(row - 1, column);
      case EAST -> new Cell(row, column + 1);
      case SOUTH -> new Cell(row + 1, column);
      case WEST -> new Cell(row, column - 1);
    };
  }

  /** Returns {@code ROW,COLUMN}. */
  @Override
  public String toString() {
    return row + "," + column;
  }
}
