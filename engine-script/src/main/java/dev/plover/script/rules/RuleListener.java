package dev.plover.script.rules;

import java.util.List;

/** Is told what the rules do, as they do it. */
public interface RuleListener {
  /** Ignores everything. */
  RuleListener NONE = new RuleListener() {};

  /** Why an item changed place. */
  enum Cause {
    PICKED_UP,
    DROPPED,
    /** It was a secret. {@link RuleListener#revealed} follows the last of them. */
    FOUND,
    GIVEN,
    /** It was consumed in the player's hands or room. */
    CONSUMED
  }

  /** The step did nothing, because the player lacks some of these items. */
  default void blocked(List<Integer> needs) {}

  default void moved(int room) {}

  default void placed(int item, Cause cause) {}

  default void revealed() {}

  default void printed(String text) {}
}
