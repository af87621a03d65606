package dev.plover.api.script;

import java.util.Locale;
import java.util.Optional;

/**
 * One step: a move through an exit, or an action, on an item or on none. Immutable. It can be
 * handed to any play of the same game that offers it.
 */
public interface Choice {
  /** Returns the direction, if this is a move to the north, south, east or west. */
  Optional<Direction> direction();

  /** Returns the name of the action, such as {@code pickup}, if this is not a move. */
  Optional<String> action();

  /** Returns the name of the item acted on, if there is one. */
  Optional<String> item();

  /** Returns the text for a list of all choices, such as "Go north" or "Pick up: emblem". */
  String label();

  /** Returns the text for a menu that already names the item, such as "Go north" or "Pick up". */
  String shortLabel();

  /**
   * Returns the {@link Passage#name()} of the exit, if this is any kind of move.
   *
   * @since 0.2.0
   */
  default Optional<String> exit() {
    return direction().map(side -> side.name().toLowerCase(Locale.ROOT));
  }

  /**
   * Returns a name for {@link GameScript#choice}, which stays the same in every language, release
   * and version of the script that has this step: {@code go.north}, {@code go.ROOM.EXIT}, {@code
   * item.ITEM.ACTION}, {@code room.ROOM.ACTION} or {@code level.ACTION}.
   *
   * @since 0.2.0
   */
  default String id() {
    throw new UnsupportedOperationException();
  }
}
