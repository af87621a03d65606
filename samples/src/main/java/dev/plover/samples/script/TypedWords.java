package dev.plover.samples.script;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.script.Choice;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Verdict;
import dev.plover.samples.cli.Host;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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

  /** How {@link Snapshot#toBytes} starts. */
  private static final String SAVE_MARK = "PLVR";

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

  static void load(Host host, ScriptWorld world, Path file) {
    // A step takes about a byte, so the usual limit on a file's size is ample.
    world.restore(Snapshot.fromBytes(file.toString(), host.files().readBytes(file)));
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
    boolean quoted = typed.length() > 2 && typed.startsWith("\"") && typed.endsWith("\"");
    String name = quoted ? typed.substring(1, typed.length() - 1) : typed;
    try {
      if (word.equals("load")) {
        load(host, world, Path.of(name));
        return changed("Loaded " + name + ".");
      }
      save(Path.of(name));
      return answer("Saved to " + name + ".");
    } catch (InvalidPathException e) {
      return refuse(word, InvalidInputException.of(name, "not a file name: " + e.getReason()));
    } catch (InvalidInputException e) {
      return refuse(word, e);
    }
  }

  /** Replaces only an earlier save: the game's own script is one slip of the fingers away. */
  private void save(Path file) {
    if (Files.isRegularFile(host.files().resolve(file))) {
      byte[] old = host.files().readBytes(file);
      if (old.length > 0 && !new String(old, US_ASCII).startsWith(SAVE_MARK)) {
        throw InvalidInputException.of(
            file.toString(), "this file exists and is not a save; choose another name");
      }
    }
    host.files().write(file, world.snapshot().toBytes());
  }

  private Outcome refuse(String word, InvalidInputException cause) {
    screen.say("Cannot " + word + "; the game is as it was.");
    host.out().flush();
    host.report(cause.diagnostics());
    return Outcome.ANSWERED;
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
