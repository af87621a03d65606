package dev.plover.api.script;

import java.util.Optional;

/**
 * What a player asked of a {@link ScriptMenu}. An entry with no choice, submenu or reply only asks
 * to see the room again. Immutable.
 *
 * @since 0.2.0
 */
public interface MenuEntry {
  /** Returns the text of the menu's line; empty for what is not on the menu. */
  String label();

  /** Returns the step to hand to {@link ScriptWorld#choose}, if this takes one. */
  Optional<Choice> choice();

  /** Returns the menu to show next, if this inspects an item. */
  Optional<ScriptMenu> submenu();

  /** Returns what to tell the player, such as the inventory, if there is anything. */
  Optional<String> reply();

  /** Returns whether the player asks to leave the game. */
  boolean quits();
}
