package dev.plover.api.script;

/** The side of a room that an exit is on, in the order that menus list them. */
public enum Direction {
  /** Up the map. */
  NORTH,
  /** Down the map. */
  SOUTH,
  /** To the right. */
  EAST,
  /** To the left. */
  WEST
}
