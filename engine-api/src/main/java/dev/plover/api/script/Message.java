package dev.plover.api.script;

/**
 * Every text that a game shows and its script did not write. {@link GameScript#withMessages}
 * replaces them.
 *
 * <p>A template may use the placeholders of its default. Where that has {@code {items}} (names
 * joined by {@link #AND}) or {@code {list}} (the original's {@code ['a', 'b']}), either will do.
 * The English word "the" before {@code {item}}, {@code {items}} or {@code {room}} is left out for a
 * proper name. A {@link GameScript#withTranslation translation} can replace the other built-in
 * texts too.
 */
public enum Message {
  /** The name of a direction. */
  NORTH("north"),
  /** The name of a direction. */
  SOUTH("south"),
  /** The name of a direction. */
  EAST("east"),
  /** The name of a direction. */
  WEST("west"),
  /** What stands between the names in {@code {items}}. */
  AND(" and the "),
  /** The label of a move. */
  GO("Go {direction}"),
  /** The short label of {@code pickup}. Other actions are labelled by their own names. */
  PICK_UP("Pick up"),
  /** The short label of {@code drop}. */
  DROP("Drop"),
  /** The short label of {@code open}. */
  OPEN("Open"),
  /** The short label of {@code interact}. */
  INTERACT("Interact"),
  /** The full label of an action, made from its short one. */
  ACTION_ON_ITEM("{action}: {item}"),
  /** The player entered a room. */
  MOVED("You enter the {room}."),
  /** An exit is locked. */
  NEED_TO_GO("You need the {items} to go {direction}."),
  /** The player lacks what {@code pickup} needs. */
  NEED_TO_PICK_UP("You need the {items} to pick this up."),
  /** The player lacks what {@code drop} needs. */
  NEED_TO_DROP("You need the {items} to drop this."),
  /** The player lacks what {@code open} needs. */
  NEED_TO_OPEN("You need the {items} to open this."),
  /** The player lacks what {@code interact} needs. */
  NEED_TO_INTERACT("You need the {items} to interact with this."),
  /** The player lacks what another action needs. */
  NEED_TO_ACT("You need the {items} to {action} this."),
  /** The player picked an item up. */
  PICKED_UP("You picked up the {item}."),
  /** The player dropped an item. */
  DROPPED("You dropped the {item}."),
  /** {@code open} gave secrets. */
  OPENED("You opened the {item} and obtained {list}."),
  /** {@code open} had nothing to show. */
  OPENED_NOTHING("You opened the {item} and found nothing."),
  /** {@code interact} gave secrets. */
  INTERACTED("You interacted with the {item} and obtained {list}."),
  /** {@code interact} had nothing to show. */
  INTERACTED_NOTHING("You interacted with the {item} and found nothing."),
  /** Another action gave secrets. */
  ACTED("You {action} the {item}. You obtained {list}."),
  /** Another action had nothing to show. */
  ACTED_NOTHING("You {action} the {item}."),
  /** {@code give} handed over an item. */
  GIVEN("You obtained the {item}."),
  /** {@code consume} took an item away. */
  CONSUMED("The {item} is gone."),
  /** The game is won. */
  WON("YOU WON"),
  /** The game is lost. */
  LOST("YOU LOST"),
  /** The first line of the text map. */
  MAP_TITLE("/------------------------ Game map ---------------------------\\"),
  /** The last line of a text map that was cut to a window. */
  MAP_CONTINUES("(The map goes on: {directions}.)");

  private final String defaultTemplate;

  Message(String defaultTemplate) {
    this.defaultTemplate = defaultTemplate;
  }

  /** Returns the English template that is used unless replaced. */
  public String defaultTemplate() {
    return defaultTemplate;
  }
}
