package dev.plover.script.text;

/**
 * The engine's own texts that only a translation can replace. Each name is part of a key in
 * translators' files, and so cannot change.
 */
public enum StockText {
  /** The heading of a room's menu. */
  ROOM_MENU("-------------- Pick an option -------------"),
  /** The heading of an item's menu. */
  ITEM_MENU("-------------- Inspect Item: {item} -------------"),
  /** The second line of an item's menu. */
  ITEM_DESCRIPTION("Description: \"{description}\""),
  /** The line above an item's actions. */
  CHOOSE_ACTION("Choose an action:"),
  /** The entry for an item that lies in the room. */
  INSPECT_ITEM("Inspect item: {item}"),
  /** The entry for an item that the player holds. */
  USE_ITEM("Use item: {item}"),
  /** The entry that lists what the player holds. */
  SHOW_ITEMS("Show item list"),
  /** The entry that leaves the game. */
  END_GAME("End game"),
  /** The entry that leaves an item's menu. */
  GO_BACK("Go back"),
  /** What the player holds. */
  INVENTORY("Player items: {names}"),
  /** The player left the game. */
  GAME_ENDED("Game ended."),
  /** The answer was not understood. */
  INVALID_OPTION("Invalid option"),
  /** The number is not on an item's menu. */
  INVALID_CHOICE("Invalid choice."),
  /** The name of a direction. */
  NORTHEAST("northeast"),
  /** The name of a direction. */
  NORTHWEST("northwest"),
  /** The name of a direction. */
  SOUTHEAST("southeast"),
  /** The name of a direction. */
  SOUTHWEST("southwest"),
  /** The name of a direction. */
  UP("up"),
  /** The name of a direction. */
  DOWN("down"),
  /** The name of a direction. */
  IN("in"),
  /** The name of a direction. */
  OUT("out"),
  /** Joins the last name of a list to the others. */
  LIST("{others} and {last}"),
  /** What a refused action calls its item. */
  THIS("this"),
  /** What a refused action calls a plural item. */
  THESE("these"),
  /** {@code consume} took a plural item away. */
  CONSUMED_PLURAL("{The_item} are gone."),
  /** An exit with a label of its own is locked. */
  NEED_TO_PASS("You need {the_items} to go that way."),
  /** The player lacks what an action without an item needs. */
  NEED_TO_DO("You need {the_items} to {action}."),
  /** There is no such exit, or it refuses and the script does not say why. */
  CANNOT_GO("You cannot go that way."),
  /** An action is not on offer, or is refused and the script does not say why. */
  CANNOT_DO("You cannot do that."),
  /** An action without an item had nothing to show. */
  NOTHING_HAPPENS("Nothing happens."),
  /** The description of a dark room. */
  DARK("It is pitch dark."),
  /** What lies in the room, in answer to {@code look}. */
  YOU_SEE("You see {names}."),
  /** The player asks for the inventory, and holds nothing. */
  EMPTY_HANDED("You are empty-handed."),
  /** A typed command names nothing at hand. */
  NO_SUCH_THING("You see no such thing."),
  /** A typed command could mean several things. */
  WHICH("Which do you mean: {names}?"),
  /** A typed line is no command. */
  NOT_UNDERSTOOD("That is not a command here. Type a number, or help."),
  /** Stands above the map of a game with several levels. */
  MAP_LEVEL("Level {level}"),
  /** Lists the ways out that the map's walls cannot show. */
  MAP_LINKS("(Also from here: {links}.)"),
  /** One of those ways. */
  MAP_LINK("{way} to {room}"),
  /** Words to type, with commas between: those that may come before a direction. */
  WORDS_GO("go, walk, run"),
  /** Words to type: short forms of the ten directions from north to down, in this order. */
  WORDS_DIRECTIONS("n, s, e, w, ne, nw, se, sw, u, d"),
  /** Words to type: those for {@code pickup}. */
  WORDS_TAKE("take, get, pick up, grab"),
  /** Words to type: those for {@code drop}. */
  WORDS_DROP("drop, put down"),
  /** Words to type: those that show the room again. */
  WORDS_LOOK("look, l, look around"),
  /** Words to type: those that describe an item. */
  WORDS_EXAMINE("examine, x, inspect, look"),
  /** Words to type: those that list what the player holds. */
  WORDS_INVENTORY("inventory, inv, i"),
  /** Words to type: those that leave the game. */
  WORDS_QUIT("quit, q"),
  /** Words to type: articles and prepositions, which a command can do without. */
  WORDS_IGNORED("the, a, an, some, my, at, to, on, in, into, with, from");

  private final String defaultTemplate;

  StockText(String defaultTemplate) {
    this.defaultTemplate = defaultTemplate;
  }

  /** Returns the English template. */
  String defaultTemplate() {
    return defaultTemplate;
  }
}
