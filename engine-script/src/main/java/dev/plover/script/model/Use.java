package dev.plover.script.model;

/**
 * One action of one item, of one room, or of the level.
 *
 * @param item the item that lists it, or {@link #NONE}
 * @param room the room that lists it, or {@link #NONE}
 * @param reveals whether it gives the item's secrets
 * @param block the statements that it runs: its owner's for this action, or else the action's
 */
public record Use(
    int id, int item, int room, int action, Kind kind, Guard guard, boolean reveals, int block) {
  public static final int NONE = -1;

  /** What the rules know about an action on an item from its name. */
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

  public boolean hasItem() {
    return item != NONE;
  }
}
