package dev.plover.rooms.generate;

import dev.plover.api.rooms.RoomPlace;
import java.util.Arrays;
import java.util.Optional;

/** A finished {@link Plane}, in five bytes a room. A neighbor is found by binary search. */
final class GridAdjacency implements Adjacency {
  private final int[] positions;
  private final byte[] links;
  private final int leftmost;

  /** Takes each room's position, in rising order, and the set of sides on which it has a link. */
  GridAdjacency(int[] positions, byte[] links) {
    this.positions = positions;
    this.links = links;
    int least = Integer.MAX_VALUE;
    for (int position : positions) {
      least = Math.min(least, Plane.column(position));
    }
    leftmost = least;
  }

  int roomAt(int position) {
    return Arrays.binarySearch(positions, position);
  }

  @Override
  public int rooms() {
    return positions.length;
  }

  @Override
  public int count(int room) {
    return Integer.bitCount(links[room]);
  }

  @Override
  public int get(int room, int slot) {
    int sides = links[room];
    for (int skipped = 0; skipped < slot; skipped++) {
      sides &= sides - 1;
    }
    int side = Integer.numberOfTrailingZeros(sides);
    if (side % 2 == 1) {
      return side == Plane.EAST ? room + 1 : room - 1;
    }
    return roomAt(Plane.step(positions[room], side));
  }

  @Override
  public Optional<RoomPlace> place(int room) {
    int position = positions[room];
    return Optional.of(
        new RoomPlace(
            Plane.column(position) - leftmost, Plane.row(position) - Plane.row(positions[0])));
  }
}
