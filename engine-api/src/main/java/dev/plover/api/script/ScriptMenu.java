package dev.plover.api.script;

import java.util.List;

/**
 * A world's choices as a numbered menu: exits first, and each item's actions on a menu of their
 * own. It describes the moment at which it was made. Immutable.
 *
 * @since 0.2.0
 */
public interface ScriptMenu {
  /** Returns the entries, which the player numbers from 1. */
  List<MenuEntry> entries();

  /** Returns the heading and the numbered entries, each line ending in a line feed. */
  String toText();

  /** Returns the entry whose number was typed, or else a reply that says that there is none. */
  MenuEntry select(String typed);

  /**
   * Returns what a number or a typed command asks for, such as {@code north}, {@code take lamp},
   * {@code look} or {@code i}; or else a reply that says why it cannot be done.
   */
  MenuEntry interpret(String typed);

  /** Returns the numbers that take a choice from here: one, two through an item's menu, or none. */
  List<Integer> numbersFor(Choice choice);
}
