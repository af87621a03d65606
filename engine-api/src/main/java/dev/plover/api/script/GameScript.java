package dev.plover.api.script;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A compiled game. Immutable: one serves any number of players on any number of threads.
 *
 * <p>A search on an interrupted thread throws {@link java.util.concurrent.CancellationException},
 * and leaves the interrupt flag set.
 */
public interface GameScript {
  /** The number of states that a search may hold unless told otherwise. It fits a 512 MB heap. */
  int DEFAULT_MAX_STATES = 5_000_000;

  /** Returns the name of the level. */
  String name();

  /** Returns what looks wrong without a search. {@link #check()} finds all this and more. */
  List<Diagnostic> warnings();

  /** Returns every room, in the order that the script first names them. */
  List<Room> rooms();

  /**
   * Returns the title that players see, if the script has one.
   *
   * @since 0.2.0
   */
  default Optional<String> title() {
    return Optional.empty();
  }

  /**
   * Returns the text to show before the first room, if the script has one.
   *
   * @since 0.2.0
   */
  default Optional<String> opening() {
    return Optional.empty();
  }

  /**
   * Returns every item, wherever it starts, in the order that the script first names them.
   *
   * @since 0.2.0
   */
  default List<Item> items() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the name of every action.
   *
   * @since 0.2.0
   */
  default List<String> actions() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the name of every flag.
   *
   * @since 0.2.0
   */
  default List<String> flags() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns every number.
   *
   * @since 0.2.0
   */
  default List<ScriptNumber> numbers() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the name of every cue that the script may give.
   *
   * @since 0.2.0
   */
  default List<String> cues() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the choice that has an {@link Choice#id() id}, whether or not any play now offers it.
   *
   * @since 0.2.0
   */
  default Optional<Choice> choice(String id) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns whether the script keeps to the language of release 0.1.0 and is not translated, so
   * that a front end may keep to that release's output.
   *
   * @since 0.2.0
   */
  default boolean isBasic() {
    return true;
  }

  /**
   * Returns every text, the author's and the built-in, as a gettext template (a {@code .pot} file).
   *
   * @since 0.2.0
   */
  default String extractTexts() {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns this game in the language of a gettext {@code .po} file. A text that the file lacks
   * stays as it is, and {@link #warnings()} says so. Saves and choices pass freely between
   * languages.
   *
   * @throws InvalidInputException if the file is not of that format, or a translation has a
   *     placeholder that its text does not
   * @since 0.2.0
   */
  default GameScript withTranslation(Source po) {
    throw new UnsupportedOperationException();
  }

  /** Starts a new play. */
  ScriptWorld start();

  /**
   * Returns this game under the original interpreter's rules: only {@code pickup}, {@code open} and
   * {@code interact} are offered, and only on items that lie in the room.
   */
  GameScript classic();

  /**
   * Returns this game with some built-in messages replaced. The others stay as they are.
   *
   * @throws IllegalArgumentException if a template has a placeholder that its message does not
   */
  GameScript withMessages(Map<Message, String> templates);

  /**
   * Returns a message's template in this game's words.
   *
   * @since 0.2.0
   */
  default String text(Message message) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns a phrase in this game's words, given a value for each placeholder of its default
   * template in turn.
   *
   * @throws IllegalArgumentException if there are too few or too many values
   * @since 0.2.0
   */
  default String text(Phrase phrase, String... values) {
    throw new UnsupportedOperationException();
  }

  /** Looks for a shortest walkthrough among at most {@link #DEFAULT_MAX_STATES} states. */
  default Solution solve() {
    return solve(DEFAULT_MAX_STATES);
  }

  /**
   * Looks for a shortest walkthrough. If that takes more states than allowed, settles for any
   * walkthrough, and failing that for the verdict {@link Verdict#UNKNOWN}.
   *
   * @throws IllegalArgumentException if {@code maxStates} is not from 1 to 500 million
   */
  Solution solve(int maxStates);

  /** Checks the game with searches of at most {@link #DEFAULT_MAX_STATES} states. */
  default CheckReport check() {
    return check(DEFAULT_MAX_STATES);
  }

  /**
   * Decides whether the game can be won, and looks for dead ends. This spends less than {@link
   * #solve} on making the walkthrough a shortest one.
   *
   * @throws IllegalArgumentException if {@code maxStates} is not from 1 to 500 million
   */
  CheckReport check(int maxStates);

  /**
   * Returns an SVG picture of the rooms, with their exits, locks and items.
   *
   * @throws InvalidInputException if it would be over 32 MiB
   */
  String toSvg();

  /**
   * Returns the rooms, with their exits, locks and items, in Graphviz's DOT language.
   *
   * @throws InvalidInputException if it would be over 32 MiB
   */
  String toDot();
}
