package dev.plover.script.rules;

import dev.plover.script.model.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    CONSUMED,
    /** A statement put it in a room. */
    PUT
  }

  /** The step did nothing, because the player lacks some of these items. */
  default void blocked(List<Integer> needs, State state) {}

  /** The action went no further, with the author's words if there are any. */
  default void refused(@Nullable Text text, State state) {}

  default void moved(int room) {}

  default void placed(int item, Cause cause) {}

  default void revealed() {}

  default void printed(Text text, State state) {}

  default void cued(String name) {}

  /** The player's own action is over, and what follows comes from the blocks for each turn. */
  default void settled() {}
}
