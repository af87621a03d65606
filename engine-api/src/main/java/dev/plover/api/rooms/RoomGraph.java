package dev.plover.api.rooms;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.List;
import java.util.Optional;

/**
 * Rooms and the links between them. Immutable and safe to share between threads. The lists that it
 * returns are unmodifiable views, which cost nothing until an element is asked for.
 */
public interface RoomGraph {
  /** Returns every room. */
  List<Room> rooms();

  /** Returns the room of exactly this name, if there is one. */
  Optional<Room> room(String name);

  /** Returns the room where the game begins. */
  Room startRoom();

  /** Returns the rooms that win the game: one if generated, and any number if read from files. */
  List<Room> endRooms();

  /** Returns {@link #shortestRoute(Room)} from the start. A generated graph always has one. */
  default Optional<List<Room>> shortestRoute() {
    return shortestRoute(startRoom());
  }

  /**
   * Returns the rooms entered on a shortest way to the nearest end, if an end can be reached. The
   * room set out from is left out, so the size of the list is the number of steps. Of equally short
   * ways, this is the one that takes the earliest connection each time.
   *
   * @throws IllegalArgumentException if the room belongs to another graph
   */
  Optional<List<Room>> shortestRoute(Room from);

  /**
   * Begins a game in the start room.
   *
   * @throws InvalidInputException if the graph was read from files in which no end can be reached
   */
  RoomGame start();

  /**
   * Returns one file for each room, in the order of {@link #rooms()}. A file is named {@code
   * NAME_room} if the room's name is only ASCII letters and digits, and otherwise gets a name like
   * it that is safe in a directory.
   */
  List<Source> toFiles();

  /**
   * Returns {@link #toSvg(List)} with no route.
   *
   * @throws InvalidInputException if there are over 100,000 rooms or 1,000,000 connections
   */
  default String toSvg() {
    return toSvg(List.of());
  }

  /**
   * Returns an SVG picture with the rooms in columns by their distance from the start.
   *
   * @param route the rooms entered on a walk from the start, to highlight; empty for none
   * @throws IllegalArgumentException if the route is not such a walk
   * @throws InvalidInputException if there are over 100,000 rooms or 1,000,000 connections
   */
  String toSvg(List<Room> route);

  /** Returns {@link #toDot(List)} with no route. Throws what {@link #toSvg()} does. */
  default String toDot() {
    return toDot(List.of());
  }

  /**
   * Returns the graph in Graphviz's DOT language. Takes and throws what {@link #toSvg(List)} does.
   */
  String toDot(List<Room> route);

  /** Returns what was ignored or assumed in reading the files. Empty for a generated graph. */
  List<Diagnostic> warnings();
}
