package dev.plover.maze.guide;

import dev.plover.maze.grid.Sides;
import java.util.HashMap;
import java.util.Map;

/**
 * The map that a walker has explored, with the walker's position. It covers an unbounded plane, in
 * tiles that are made as they are entered. North is wherever the walker faced at first.
 */
final class ExploredMap {
  static final int UNVISITED = -1;

  private static final int TILE_BITS = 4;
  private static final int TILE_MASK = (1 << TILE_BITS) - 1;

  /** For each square, its depth plus one, above the set of its sides that have been asked about. */
  private final Map<Long, int[]> tiles = new HashMap<>();

  private int row;
  private int column;
  private int[] tile = tileToWrite();

  long sizeInBytes() {
    return (long) tiles.size() * tile.length * Integer.BYTES;
  }

  /** Moves to the square on one side. */
  void move(int side) {
    long before = key(row, column);
    row += Sides.rowStep(side);
    column += Sides.columnStep(side);
    if (key(row, column) != before) {
      tile = tileToWrite();
    }
  }

  /** Records that this square was first reached by a path of so many steps. */
  void visit(int depth) {
    tile[offset(row, column)] = (depth + 1) << Sides.COUNT;
  }

  /** Returns the depth of the square on one side, or {@link #UNVISITED}. */
  int depthBeyond(int side) {
    return (beyond(side) >>> Sides.COUNT) - 1;
  }

  void markAsked(int side) {
    tile[offset(row, column)] |= Sides.bit(side);
  }

  /** Returns whether there has been a question about this side, from here or from beyond it. */
  boolean wasAsked(int side) {
    return (tile[offset(row, column)] & Sides.bit(side)) != 0
        || (beyond(side) & Sides.bit(Sides.opposite(side))) != 0;
  }

  private int beyond(int side) {
    int r = row + Sides.rowStep(side);
    int c = column + Sides.columnStep(side);
    int[] squares = key(r, c) == key(row, column) ? tile : tiles.get(key(r, c));
    return squares == null ? 0 : squares[offset(r, c)];
  }

  private int[] tileToWrite() {
    return tiles.computeIfAbsent(key(row, column), unused -> new int[1 << (2 * TILE_BITS)]);
  }

  private static long key(int row, int column) {
    // An odd multiplier keeps keys distinct, and stops the tiles of a diagonal from hashing alike.
    return (((long) (row >> TILE_BITS) << Integer.SIZE) + (column >> TILE_BITS))
        * 0x9E3779B97F4A7C15L;
  }

  private static int offset(int row, int column) {
    return (row & TILE_MASK) << TILE_BITS | (column & TILE_MASK);
  }
}
