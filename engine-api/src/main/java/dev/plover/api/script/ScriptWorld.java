package dev.plover.api.script;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Resumable;
import dev.plover.api.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * One play of a {@link GameScript}: show the {@link #choices()}, {@link #choose} one, and show the
 * events. It belongs to one thread at a time.
 *
 * <p>A snapshot holds the state by name, and the undo history. It restores in any language, and
 * after the script's texts have changed or things were added to it. {@link #restore} refuses one
 * that needs something that is gone, and {@link #resume} does without.
 */
public interface ScriptWorld extends Resumable<ScriptWorld> {
  /** Returns whether play goes on. */
  Status status();

  /** Returns the room that the player is in. */
  Room room();

  /** Returns the items to be seen in the player's room: its own, then those dropped there. */
  default List<Item> items() {
    return itemsIn(room().name());
  }

  /**
   * Returns the items that now lie in any room, unless they are hidden or it is dark there.
   *
   * @throws IllegalArgumentException if there is no room of that name
   */
  List<Item> itemsIn(String room);

  /** Returns the items that the player holds, in the order taken. */
  List<Item> inventory();

  /**
   * Returns what the player may try: the exits, the actions without an item, those on items in the
   * room, then those on held items. A choice is listed even if it will be refused. The list is
   * empty once the game is over.
   */
  List<Choice> choices();

  /**
   * Takes one step and returns what happened, which is at least one event.
   *
   * @throws IllegalArgumentException if the choice is not one of {@link #choices()}
   * @throws IllegalStateException if the game is over
   */
  List<Event> choose(Choice choice);

  /**
   * Returns the {@link #choices()} as the menu of the player's room.
   *
   * @since 0.2.0
   */
  default ScriptMenu menu() {
    throw new UnsupportedOperationException();
  }

  /** Takes back the last choice, even one that ended the game. Returns false if there is none. */
  boolean undo();

  /**
   * Returns the next step of a way to win from here; following hints wins the game. Empty if the
   * game is over, can no longer be won, or is too large to search; {@link #solve()} tells which.
   */
  Optional<Choice> hint();

  /** Looks for a way to win from here, as {@link GameScript#solve()} does from the start. */
  Solution solve();

  /**
   * Looks for a way to win from here, as {@link GameScript#solve(int)} does from the start.
   *
   * @throws IllegalArgumentException if {@code maxStates} is not from 1 to 500 million
   * @since 0.2.0
   */
  default Solution solve(int maxStates) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns whether the game can be won from here, which is quicker to find than a shortest way.
   *
   * @since 0.2.0
   */
  default Verdict verdict() {
    return solve().verdict();
  }

  /**
   * Returns the map as lines of text, with the player as {@code X} and each item as its initial. A
   * room takes 14 columns and 10 lines. A map larger than the given size is cut to a window around
   * the player, of one room at least and 150 by 100 rooms at most.
   *
   * @throws IllegalArgumentException if either size is less than 1
   */
  String toText(int columns, int lines);

  /**
   * Returns the map as {@link #toText} does, but with only the rooms that the player has been in.
   *
   * @throws IllegalArgumentException if either size is less than 1
   * @since 0.2.0
   */
  default String visitedToText(int columns, int lines) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns whether the player has been in a room.
   *
   * @throws IllegalArgumentException if there is no room of that name
   * @since 0.2.0
   */
  default boolean hasVisited(String room) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns whether a flag is set.
   *
   * @throws IllegalArgumentException if there is no flag of that name
   * @since 0.2.0
   */
  default boolean isSet(String flag) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the value of a number.
   *
   * @throws IllegalArgumentException if there is no number of that name
   * @since 0.2.0
   */
  default int number(String name) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the present state alone, whose size does not grow with the steps taken. It has a
   * checksum but no signature: a player who holds it can forge any state.
   *
   * @since 0.2.0
   */
  default Snapshot snapshotWithoutHistory() {
    throw new UnsupportedOperationException();
  }

  /**
   * Restores as much of a snapshot as the script still has. {@link #verdict()} then tells whether
   * the game can still be won.
   *
   * @return a warning for each thing that had to be left out, after a note with the code {@code
   *     script-changed}; nothing if the snapshot is of this very script
   * @throws InvalidInputException if the snapshot is damaged or of another game; the present state
   *     is then unchanged
   * @since 0.2.0
   */
  default List<Diagnostic> resume(Snapshot snapshot) {
    restore(snapshot);
    return List.of();
  }
}
