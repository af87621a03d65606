package dev.plover.script.model;

import java.util.List;

/**
 * One action of one item.
 *
 * @param needs the items that the player must hold
 * @param reveals whether it gives the item's secrets
 * @param block the statements that it runs: the item's own for this action, or else the action's
 */
public record Use(
    int id, int item, int action, Kind kind, List<Integer> needs, boolean reveals, int block) {

  /** What the rules know about an action from its name. */
  public enum Kind {
    PICKUP,
    DROP,
    OPEN,
    INTERACT,
    OTHER;

    public static Kind of(String action) {
      return switch (action) {
        case "pickup" -> PICKUP;
        case "drop" -> DROP;
        case "open" -> OPEN;
        case "interact" -> INTERACT;
        default -> OTHER;
      };
    }

    public boolean movesItem() {
      return this == PICKUP || this == DROP;
    }
  }
}
