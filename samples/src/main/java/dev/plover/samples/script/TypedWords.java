package dev.plover.samples.script;

import dev.plover.api.InvalidInputException;
import dev.plover.api.script.Choice;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Verdict;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.SaveFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** The words that a player may type at any prompt, in place of a number. */
final class TypedWords {
  enum Outcome {
    NOT_A_WORD,
    /** The player was answered, and the menu still stands. */
    ANSWERED,
    GAME_CHANGED
  }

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

  TypedWords(Host host, Screen screen, ScriptWorld world) {
    this.host = host;
    this.screen = screen;
    this.world = world;
  }

  Outcome obey(String line, Menu shown) {
    int space = (line + " ").indexOf(' ');
    String word = line.substring(0, space).toLowerCase(Locale.ROOT);
    String rest = line.substring(space).strip();
    if (word.equals("save") || word.equals("load")) {
      return rest.isEmpty() ? answer("Which file? Type " + word + " FILE.") : useFile(word, rest);
    }
    return switch (rest.isEmpty() ? word : "") {
      case "help" -> answer(HELP);
      case "hint" -> answer(hint(shown));
      case "undo" -> world.undo() ? changed("Undone.") : answer("There is nothing to undo.");
      default -> Outcome.NOT_A_WORD;
    };
  }

  private String hint(Menu shown) {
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

  /** A bad file is reported, and never costs the player the game. */
  private Outcome useFile(String word, String typed) {
    try {
      Path file = SaveFiles.named(typed);
      if (word.equals("load")) {
        world.restore(new SaveFiles(host).read(file));
        return changed("Loaded " + file + ".");
      }
      new SaveFiles(host).write(file, world.snapshot());
      return answer("Saved to " + file + ".");
    } catch (InvalidInputException cause) {
      screen.say("Cannot " + word + "; the game is as it was.");
      host.out().flush();
      host.report(cause.diagnostics());
      return Outcome.ANSWERED;
    }
  }

  private Outcome answer(String text) {
    screen.say(text);
    return Outcome.ANSWERED;
  }

  private Outcome changed(String text) {
    screen.tell(text);
    return Outcome.GAME_CHANGED;
  }
}
