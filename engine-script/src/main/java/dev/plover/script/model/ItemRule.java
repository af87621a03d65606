package dev.plover.script.model;

import java.util.List;
import java.util.Set;

/**
 * An item, with its actions in menu order.
 *
 * @param homes the rooms that list it; it lies in all of them until it is taken from one
 */
public record ItemRule(
    int id,
    String name,
    String description,
    List<Use> uses,
    List<Integer> secrets,
    Set<Integer> homes,
    Position position) {

  public boolean has(Use.Kind kind) {
    for (Use use : uses) {
      if (use.kind() == kind) {
        return true;
      }
    }
    return false;
  }
}
