package dev.plover.maze.grid;

import dev.plover.api.maze.Direction;

/** Directions as the numbers 0 to 3, clockwise from north, so that they pack into bits. */
public final class Sides {
  public static final int NORTH = 0;
  public static final int EAST = 1;
  public static final int SOUTH = 2;
  public static final int WEST = 3;
  public static final int COUNT = 4;

  /** The set of all sides, in which each is its {@link #bit}. */
  public static final int ALL = 0b1111;

  private Sides() {}

  public static int of(Direction direction) {
    return switch (direction) {
      case NORTH -> NORTH;
      case EAST -> EAST;
      case SOUTH -> SOUTH;
      case WEST -> WEST;
    };
  }

  public static Direction direction(int side) {
    return Direction.NORTH.turn(side);
  }

  public static int bit(int side) {
    return 1 << side;
  }

  public static int opposite(int side) {
    return side ^ 2;
  }

  /** Returns the side so many quarter turns to the right; negative is to the left. */
  public static int turn(int side, int quarterTurns) {
    return (side + quarterTurns) & 3;
  }

  /** Returns how a step that way changes the row. */
  public static int rowStep(int side) {
    return (side - 1) & ((side & 1) - 1);
  }

  /** Returns how a step that way changes the column. */
  public static int columnStep(int side) {
    return (2 - side) & -(side & 1);
  }
}
