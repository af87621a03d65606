package dev.plover.rooms.graph;

import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import java.util.Optional;

/** The facts of a graph whose rooms are numbered from 0. Immutable. */
public interface RoomTable {
  /** Stands for a room where there is none. */
  int NONE = -1;

  int size();

  String name(int room);

  /** Returns the room of exactly this name, or {@link #NONE}. */
  int find(String name);

  RoomType type(int room);

  int start();

  /** Returns a new array of the end rooms. */
  int[] ends();

  int linkCount(int room);

  /** Returns where one of a room's links leads. */
  int target(int room, int link);

  /** Returns a room's place. Either every room has one, or none has. */
  Optional<RoomPlace> place(int room);
}
