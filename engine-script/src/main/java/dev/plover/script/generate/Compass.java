package dev.plover.script.generate;

import dev.plover.api.script.Direction;
import java.util.Locale;

/** What each direction is called, and where it leads on the map. */
final class Compass {
  private Compass() {}

  /** Returns a direction as scripts spell it. */
  static String word(Direction direction) {
    return direction.name().toLowerCase(Locale.ROOT);
  }

  /** Returns how a step in the direction changes the map column. */
  static int eastward(Direction direction) {
    return direction == Direction.EAST ? 1 : direction == Direction.WEST ? -1 : 0;
  }

  /** Returns how a step in the direction changes the map row. */
  static int southward(Direction direction) {
    return direction == Direction.SOUTH ? 1 : direction == Direction.NORTH ? -1 : 0;
  }

  static Direction opposite(Direction direction) {
    return switch (direction) {
      case NORTH -> Direction.SOUTH;
      case SOUTH -> Direction.NORTH;
      case EAST -> Direction.WEST;
      case WEST -> Direction.EAST;
    };
  }
}
