package dev.plover.api.script;

import java.util.List;

/**
 * A room. One from a {@link ScriptWorld} has the description of that moment, and one from a {@link
 * GameScript} the plain one. Immutable.
 */
public interface Room {
  /** Returns the name in the script. */
  String name();

  /** Returns the description, without quotation marks. */
  String description();

  /**
   * Returns the exits that lead to a room to the north, south, east or west, in that order. {@link
   * #passages()} has all the others too.
   */
  List<Exit> exits();

  /**
   * Returns the column on the map, where the first room is at 0 and east is positive. A room never
   * moves, and no two share both column and row.
   */
  int column();

  /**
   * Returns the row on the map, where the first room is at 0 and south is positive. Each level has
   * rows of its own.
   */
  int row();

  /**
   * Returns the level, where the first room is at 0 and up is positive.
   *
   * @since 0.2.0
   */
  default int level() {
    return 0;
  }

  /**
   * Returns what players call it, without an article.
   *
   * @since 0.2.0
   */
  default String displayName() {
    return name();
  }

  /**
   * Returns every way out, in menu order.
   *
   * @since 0.2.0
   */
  default List<Passage> passages() {
    return List.of();
  }

  /**
   * Returns the names of the items that lie here at the start.
   *
   * @since 0.2.0
   */
  default List<String> startingItems() {
    return List.of();
  }
}
