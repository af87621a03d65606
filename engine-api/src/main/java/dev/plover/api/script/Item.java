package dev.plover.api.script;

import java.util.List;

/**
 * An item. One from a {@link ScriptWorld} has the description of that moment, and one from a {@link
 * GameScript} the plain one. Immutable.
 */
public interface Item {
  /** Returns the name in the script. */
  String name();

  /** Returns the description, without quotation marks. */
  String description();

  /**
   * Returns what players call it, without an article.
   *
   * @since 0.2.0
   */
  default String displayName() {
    return name();
  }

  /**
   * Returns whether it is part of its room, and so is left out of maps and lists of what lies
   * about.
   *
   * @since 0.2.0
   */
  default boolean isScenery() {
    return false;
  }

  /**
   * Returns the names of its actions, in menu order.
   *
   * @since 0.2.0
   */
  default List<String> actions() {
    return List.of();
  }

  /**
   * Returns the names of the items that it holds at the start.
   *
   * @since 0.2.0
   */
  default List<String> secrets() {
    return List.of();
  }
}
