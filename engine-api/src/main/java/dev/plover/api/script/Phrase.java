package dev.plover.api.script;

/**
 * The built-in texts of menus and dialogs, which {@link GameScript#text(Phrase, String...)} fills
 * in. Unlike {@link Message}, this may gain constants in later releases.
 *
 * @since 0.2.0
 */
public enum Phrase {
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
  /** Asks for an answer. */
  PROMPT("Enter your choice: "),
  /** A hint that is on the menu. */
  HINT("Hint: {choice} (type {number})"),
  /** A hint that is on an item's menu. */
  HINT_IN_SUBMENU("Hint: {choice} (type {number}, then {next})"),
  /** A hint that the open menu does not lead to. */
  HINT_ELSEWHERE("Hint: {choice} (go back first)"),
  /** There is no way to win. */
  HINT_UNWINNABLE("Hint: the game can no longer be won from here. Try undo."),
  /** The search for a hint ran out of budget. */
  HINT_UNKNOWN("No hint: the game is too large to search from here."),
  /** A step was taken back. */
  UNDONE("Undone."),
  /** There is no step to take back. */
  NOTHING_TO_UNDO("There is nothing to undo."),
  /** Asked after losing. */
  OFFER_UNDO("Type undo to take that back, or press Enter to leave: "),
  /** Saving or loading lacks its file. */
  FILE_NEEDED("Which file? Type {command} FILE."),
  /** Saving or loading failed. */
  FILE_FAILED("Cannot {command}; the game is as it was."),
  /** The game was saved. */
  SAVED("Saved to {file}."),
  /** A saved game was loaded. */
  LOADED("Loaded {file}.");

  private final String defaultTemplate;

  Phrase(String defaultTemplate) {
    this.defaultTemplate = defaultTemplate;
  }

  /** Returns the English template. */
  public String defaultTemplate() {
    return defaultTemplate;
  }
}
