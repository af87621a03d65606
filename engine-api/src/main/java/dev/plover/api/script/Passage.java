package dev.plover.api.script;

import java.util.List;
import java.util.Optional;

/**
 * Any way out of a room: by the compass, up, down, in, out, with a label of its own, or one that
 * only refuses. Immutable.
 *
 * @since 0.2.0
 */
public interface Passage {
  /** Returns its name in the script, such as {@code north}, {@code down} or {@code crack}. */
  String name();

  /** Returns the choice that takes it, which has its label and id. */
  Choice choice();

  /** Returns the name of the room that it leads to, unless it only refuses. */
  Optional<String> target();

  /** Returns the names of the items that the player must hold to pass. */
  List<String> keys();

  /** Returns whether a condition decides if it is offered, or if it lets the player pass. */
  boolean isConditional();
}
