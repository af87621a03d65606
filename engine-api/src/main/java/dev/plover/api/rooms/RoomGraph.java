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
   * it that is safe in a directory. If the rooms have places, those follow in a file named {@code
   * .places}, and in a further such file for every 50,000 rooms.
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
   * Returns an SVG picture with the rooms at their places, or if they have none, in columns by
   * their distance from the start.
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

  /**
   * Makes a graph of a host's own rooms and links. Rooms keep the order in which they are added,
   * and must be added before they are used. Every method throws {@link IllegalArgumentException}
   * for a name that has not been.
   *
   * @since 0.2.0
   */
  interface Builder {
    /**
     * Adds a room.
     *
     * @throws IllegalArgumentException if the name is taken, is empty, or has any white space or
     *     control character other than single spaces between words; or past 10,000,000 rooms
     */
    Builder room(String name);

    /** Adds a room at a place on a grid. Throws what {@link #room(String)} does. */
    Builder room(String name, RoomPlace place);

    /**
     * Links two rooms both ways. A link that is there already is not repeated.
     *
     * @throws IllegalArgumentException if they are the same room
     */
    Builder link(String one, String other);

    /** Adds a link that leads one way only, and is otherwise like {@link #link}. */
    Builder oneWayLink(String from, String to);

    /** Sets the start room. */
    Builder start(String name);

    /** Adds an end room. */
    Builder end(String name);

    /**
     * Returns the graph as it is so far.
     *
     * @throws IllegalArgumentException if there is no start, the start is an end, or no end can be
     *     reached; or if only some rooms have a place, two have the same, or a link joins two whose
     *     places do not adjoin
     */
    RoomGraph build();
  }
}
