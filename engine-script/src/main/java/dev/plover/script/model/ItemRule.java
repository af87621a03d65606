package dev.plover.script.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An item.
 *
 * @param hidden when the player cannot see it lying in a room
 * @param homes the rooms that list it; it lies in all of them until it is taken from one
 */
public record ItemRule(
    int id,
    String name,
    Appearance appearance,
    Behavior behavior,
    boolean scenery,
    Condition hidden,
    List<Integer> secrets,
    Set<Integer> homes,
    Position position) {

  public List<Use> uses() {
    return behavior.uses();
  }

  public @Nullable Use use(Use.Kind kind) {
    for (Use use : uses()) {
      if (use.kind() == kind) {
        return use;
      }
    }
    return null;
  }

  public boolean has(Use.Kind kind) {
    return use(kind) != null;
  }
}
