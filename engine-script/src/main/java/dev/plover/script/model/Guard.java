package dev.plover.script.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands between the player and an exit or an action.
 *
 * @param needs the items that the player must hold
 * @param test what must be true besides
 * @param refusal the author's words for when the test fails
 * @param offered when it is among the choices at all
 */
public record Guard(
    List<Integer> needs, Condition test, @Nullable Text refusal, Condition offered) {
  public static final Guard NONE = needing(List.of());

  public static Guard needing(List<Integer> items) {
    return new Guard(items, Condition.always(), null, Condition.always());
  }

  public boolean hasConditions() {
    return !test.isAlways() || !offered.isAlways();
  }

  /** Returns whether nothing ever stands in the way. */
  public boolean isOpen() {
    return needs.isEmpty() && !hasConditions();
  }

  /** Returns what the two conditions ask about. */
  public List<Reference> references() {
    return hasConditions() ? new Condition.All(List.of(test, offered)).references() : List.of();
  }
}
