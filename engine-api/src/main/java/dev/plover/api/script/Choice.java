package dev.plover.api.script;

import java.util.Optional;

/**
 * One step: a move through an exit, or an action on an item. Immutable. It can be handed to any
 * play of the same game that offers it.
 */
public interface Choice {
  /** Returns the direction, if this is a move. */
  Optional<Direction> direction();

  /** Returns the name of the action, such as {@code pickup}, if this is not a move. */
  Optional<String> action();

  /** Returns the name of the item acted on, if this is not a move. */
  Optional<String> item();

  /** Returns the text for a list of all choices, such as "Go north" or "Pick up: emblem". */
  String label();

  /** Returns the text for a menu that already names the item, such as "Go north" or "Pick up". */
  String shortLabel();
}
