package dev.plover.api.rooms;

import java.util.List;
import java.util.Optional;

/**
 * One room of a {@link RoomGraph}. Immutable, and equal only to the same room of the same graph.
 */
public interface Room {
  /** Returns the name, which no other room of the graph has. Case matters. */
  String name();

  /** Returns the part that this room plays in the game. */
  RoomType type();

  /**
   * Returns the rooms that this one links to, each once, in the order of its file. In a graph read
   * from files a link may be one-way, or lead back to this room.
   */
  List<Room> connections();

  /** Returns the position in {@link RoomGraph#rooms()}, for keeping your own data in an array. */
  int index();

  /**
   * Returns where the room lies, if its graph is on a grid. Then every room has a place of its own,
   * and links only to rooms that adjoin it.
   *
   * @since 0.2.0
   */
  default Optional<RoomPlace> place() {
    return Optional.empty();
  }
}
