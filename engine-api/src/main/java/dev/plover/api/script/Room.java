package dev.plover.api.script;

import java.util.List;

/** A room, as the script declares it. Immutable. */
public interface Room {
  /** Returns the name in the script. */
  String name();

  /** Returns the description, without quotation marks. */
  String description();

  /** Returns the exits, in the order north, south, east, west. */
  List<Exit> exits();

  /**
   * Returns the column on the map, where {@code start_room} is at 0 and east is positive. A room
   * never moves, and no two share both column and row.
   */
  int column();

  /** Returns the row on the map, where {@code start_room} is at 0 and south is positive. */
  int row();
}
