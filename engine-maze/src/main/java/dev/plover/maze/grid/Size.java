package dev.plover.maze.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Strings.lenientFormat;

import dev.plover.api.maze.Cell;

/** A maze's width and height, within the limit. Its cells are numbered in reading order. */
public record Size(int width, int height) {
  public static final int MAX_CELLS = 100_000_000;

  public Size {
    checkArgument(
        width >= 1 && height >= 1,
        "a maze is at least 1 cell wide and high, but got %sx%s",
        width,
        height);
    checkArgument(
        (long) width * height <= MAX_CELLS,
        "a maze of %sx%s is over the limit of 100 million cells",
        width,
        height);
  }

  public int cells() {
    return width * height;
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 0 && cell.row() < height && cell.column() >= 0 && cell.column() < width;
  }

  public int index(int row, int column) {
    return row * width + column;
  }

  /** Returns the number of a cell that a host gave, which may be outside. */
  public int index(Cell cell) {
    // A precondition would box its arguments at every step of a walk.
    if (!contains(cell)) {
      throw new IllegalArgumentException(
          lenientFormat(
              "the cell %s is outside the maze, whose rows are 0 to %s and columns 0 to %s",
              cell, height - 1, width - 1));
    }
    return index(cell.row(), cell.column());
  }

  public Cell cell(int index) {
    return new Cell(index / width, index % width);
  }

  /** Returns the cell on one side of another, which must not be at that edge. */
  public int neighbor(int index, int side) {
    return index + Sides.rowStep(side) * width + Sides.columnStep(side);
  }

  /** Returns the set of sides on which a cell has a neighbor. */
  public int innerSides(int row, int column) {
    return (row > 0 ? Sides.bit(Sides.NORTH) : 0)
        | (column < width - 1 ? Sides.bit(Sides.EAST) : 0)
        | (row < height - 1 ? Sides.bit(Sides.SOUTH) : 0)
        | (column > 0 ? Sides.bit(Sides.WEST) : 0);
  }

  public int innerSides(int index) {
    return innerSides(index / width, index % width);
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
