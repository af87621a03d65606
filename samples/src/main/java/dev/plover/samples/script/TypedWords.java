package dev.plover.samples.script;

import dev.plover.api.script.Choice;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Verdict;
import dev.plover.samples.cli.GameWords;
import dev.plover.samples.cli.GameWords.Outcome;
import dev.plover.samples.cli.Host;
import java.util.Optional;
import java.util.StringJoiner;

/** The words that a player may type at any prompt, in place of a number. */
final class TypedWords implements GameWords.Game {
  private static final String HELP =
      """
      Type the number of an option, or one of these words:
        undo       take back your last step
        hint       show the next step of a way to win
        save FILE  save the game
        load FILE  go back to a saved game
        help       show this list
      You win when you hold the final_prize.\
      """;

  private final Host host;
  private final Screen screen;
  private final ScriptWorld world;
  private final Menu shown;

  TypedWords(Host host, Screen screen, ScriptWorld world, Menu shown) {
    this.host = host;
    this.screen = screen;
    this.world = world;
    this.shown = shown;
  }

  Outcome obey(String line) {
    if (line.equalsIgnoreCase("help")) {
      screen.say(HELP);
      return Outcome.ANSWERED;
    }
    return new GameWords(host, world, this).obey(line);
  }

  @Override
  public boolean undo() {
    return world.undo();
  }

  @Override
  public void hint() {
    screen.say(hintText());
  }

  private String hintText() {
    Optional<Choice> hint = world.hint();
    if (hint.isEmpty()) {
      return world.solve().verdict() == Verdict.UNWINNABLE
          ? "Hint: the game can no longer be won from here. Try undo."
          : "No hint: the game is too large to search from here.";
    }
    StringJoiner numbers = new StringJoiner(", then ", " (type ", ")");
    numbers.setEmptyValue(" (go back first)");
    for (int number : shown.numbersFor(hint.get())) {
      numbers.add(String.valueOf(number));
    }
    return "Hint: " + hint.get().label() + numbers;
  }

  @Override
  public void reply(GameWords.Reply reply, String subject) {
    switch (reply) {
      case UNDONE -> screen.tell("Undone.");
      case NOTHING_TO_UNDO -> screen.say("There is nothing to undo.");
      case FILE_NEEDED -> screen.say("Which file? Type " + subject + " FILE.");
      case FILE_FAILED -> screen.say("Cannot " + subject + "; the game is as it was.");
      case SAVED -> screen.say("Saved to " + subject + ".");
      case LOADED -> screen.tell("Loaded " + subject + ".");
    }
  }
}
