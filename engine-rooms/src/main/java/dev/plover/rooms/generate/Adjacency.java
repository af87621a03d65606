package dev.plover.rooms.generate;

import dev.plover.api.rooms.RoomPlace;
import java.util.Optional;

/** The links that a construction has made, between rooms that are numbered from 0. */
interface Adjacency {
  int rooms();

  int count(int room);

  /** Returns where one of a room's links leads. */
  int get(int room, int slot);

  default Optional<RoomPlace> place(int room) {
    return Optional.empty();
  }
}
