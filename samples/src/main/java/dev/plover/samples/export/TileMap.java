package dev.plover.samples.export;

import dev.plover.api.maze.Cell;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A level as a rectangle of tiles.
 *
 * @param tileAt null where there is nothing
 */
record TileMap(
    int width, int height, Function<Cell, @Nullable Tile> tileAt, Iterable<Marker> markers) {
  /** The tiles of the tileset, in its order. */
  enum Tile {
    FLOOR(1),
    WALL(2),
    START(3),
    GOAL(4);

    /** The number that stands for this in a layer, where 0 is no tile. */
    final int number;

    Tile(int number) {
      this.number = number;
    }
  }

  /** A named square of tiles, such as the start or a room, for a game to find. */
  record Marker(String type, String name, Cell topLeft, int side) {}
}
