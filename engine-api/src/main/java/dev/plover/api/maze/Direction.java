package dev.plover.api.maze;

/** A way to face or to move. North is toward row 0, and west toward column 0. */
public enum Direction {
  /** Up. */
  NORTH,
  /** Right. */
  EAST,
  /** Down. */
  SOUTH,
  /** Left. */
  WEST;

  /** Returns the direction after so many quarter turns to the right; negative is to the left. */
  public Direction turn(int quarterTurns) {
    Direction result = this;
    for (int i = Math.floorMod(quarterTurns, 4); i > 0; i--) {
      result =
          switch (result) {
            case NORTH -> EAST;
            case EAST -> SOUTH;
            case SOUTH -> WEST;
            case WEST -> NORTH;
          };
    }
    return result;
  }

  /** Returns the direction behind this one. */
  public Direction opposite() {
    return turn(2);
  }
}
