package dev.plover.api.rooms;

import java.util.List;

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
}
