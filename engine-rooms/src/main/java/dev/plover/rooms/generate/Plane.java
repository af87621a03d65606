package dev.plover.rooms.generate;

import dev.plover.api.support.Interrupts;

/**
 * Rooms on a grid that widens as they spread. A position packs a row above a column, so that
 * positions sort in reading order. Sides are 0 to 3, clockwise from north.
 */
final class Plane {
  static final int SIDES = 4;
  static final int EAST = 1;
  static final int SOUTH = 2;

  private static final int COLUMN_BITS = 15;
  private static final int MIDDLE = 1 << (COLUMN_BITS - 1);
  private static final int ALL_SIDES = (1 << SIDES) - 1;

  /** The middle, from which the largest level reaches a sixth of the way to the edge. */
  static final int ORIGIN = MIDDLE << COLUMN_BITS | MIDDLE;

  /** For each square, 0 if it is free, or else its room's zone above the set of its links. */
  private int[] squares;

  /** The squares held reach this far from the origin, and always past every room. */
  private int radius;

  private int rooms;

  Plane(int expectedRooms) {
    radius = 3 + (int) (0.8 * Math.sqrt(expectedRooms));
    squares = new int[4 * radius * radius];
  }

  static int step(int position, int side) {
    int stride = side % 2 == 0 ? 1 << COLUMN_BITS : 1;
    return side == EAST || side == SOUTH ? position + stride : position - stride;
  }

  static int turn(int side, int quarterTurns) {
    return (side + quarterTurns) & (SIDES - 1);
  }

  static int opposite(int side) {
    return turn(side, 2);
  }

  static int row(int position) {
    return position >> COLUMN_BITS;
  }

  static int column(int position) {
    return position & ((1 << COLUMN_BITS) - 1);
  }

  int rooms() {
    return rooms;
  }

  boolean isFree(int position) {
    return squares[index(position)] == 0;
  }

  int zone(int position) {
    return squares[index(position)] >>> SIDES;
  }

  /** Returns the set of sides on which a room has a link. */
  int links(int position) {
    return squares[index(position)] & ALL_SIDES;
  }

  /** Adds a room in a zone of its own. */
  void add(int position) {
    add(position, rooms + 1);
  }

  void add(int position, int zone) {
    while (Math.max(Math.abs(row(position) - MIDDLE), Math.abs(column(position) - MIDDLE))
        > radius - 2) {
      widen();
    }
    squares[index(position)] = zone << SIDES;
    rooms++;
  }

  /** Links a room to its neighbor on one side, or takes that link away. Returns the neighbor. */
  int toggleLink(int position, int side) {
    int neighbor = step(position, side);
    squares[index(position)] ^= 1 << side;
    squares[index(neighbor)] ^= 1 << opposite(side);
    return neighbor;
  }

  /** Numbers the rooms in reading order. */
  GridAdjacency finish() {
    int[] positions = new int[rooms];
    byte[] links = new byte[rooms];
    int room = 0;
    for (int row = MIDDLE - radius, index = 0; row < MIDDLE + radius; row++) {
      Interrupts.check();
      for (int column = MIDDLE - radius; column < MIDDLE + radius; column++, index++) {
        if (squares[index] != 0) {
          positions[room] = row << COLUMN_BITS | column;
          links[room++] = (byte) (squares[index] & ALL_SIDES);
        }
      }
    }
    return new GridAdjacency(positions, links);
  }

  private int index(int position) {
    return (row(position) - MIDDLE + radius) * 2 * radius + column(position) - MIDDLE + radius;
  }

  private void widen() {
    int border = 2 + radius / 8;
    int oldSide = 2 * radius;
    int side = oldSide + 2 * border;
    int[] wider = new int[side * side];
    for (int row = 0; row < oldSide; row++) {
      System.arraycopy(squares, row * oldSide, wider, (row + border) * side + border, oldSide);
    }
    squares = wider;
    radius += border;
  }
}
