package dev.plover.api.script;

/**
 * What a front end says around a game: its prompt, help and hints, and its replies to undoing,
 * saving and loading. {@link GameScript#text(Phrase, String...)} gives each in the game's language.
 * Unlike {@link Message}, this may gain constants in later releases.
 *
 * @since 0.2.0
 */
public enum Phrase {
  /** Asks for an answer. */
  PROMPT("Enter your choice: "),
  /** The player asks for a choice that is not on offer, as from a page that is out of date. */
  NOT_OFFERED("You cannot do that now."),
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
  LOADED("Loaded {file}."),
  /** A save from before the script changed can still be won. */
  STILL_WINNABLE("The game has changed since this was saved, and can still be won from here."),
  /** A save from before the script changed can no longer be won. */
  NO_LONGER_WINNABLE("The game has changed since this was saved, and cannot be won from here."),
  /** The search from a save from before the script changed ran out of budget. */
  MAYBE_WINNABLE("The game has changed since this was saved, and may not be winnable from here."),
  /** The answer to {@code help}. */
  HELP(
      """
      Type the number of an option, or one of these words:
        undo       take back your last step
        hint       show the next step of a way to win
        save FILE  save the game
        load FILE  go back to a saved game
        help       show this list\
      """),
  /** Follows {@link #HELP} where commands can be typed. */
  HELP_COMMANDS("Or type a command, such as north, take NAME, examine NAME, look, i or quit."),
  /** Follows {@link #HELP} in a game that has a prize. */
  HELP_PRIZE("You win when you hold the {prize}.");

  private final String defaultTemplate;

  Phrase(String defaultTemplate) {
    this.defaultTemplate = defaultTemplate;
  }

  /** Returns the English template. */
  public String defaultTemplate() {
    return defaultTemplate;
  }
}
