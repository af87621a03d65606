package dev.plover.api.script;

import dev.plover.api.Resumable;
import java.util.List;
import java.util.Optional;

/**
 * One play of a {@link GameScript}: show the {@link #choices()}, {@link #choose} one, and show the
 * events. It belongs to one thread at a time.
 *
 * <p>A snapshot holds the undo history too. It restores only into the same script under the same
 * rules; comments, layout and replaced messages make no difference.
 */
public interface ScriptWorld extends Resumable<ScriptWorld> {
  /** Returns whether play goes on. */
  Status status();

  /** Returns the room that the player is in. */
  Room room();

  /** Returns the items that lie in the player's room: its own, then those dropped there. */
  default List<Item> items() {
    return itemsIn(room().name());
  }

  /**
   * Returns the items that now lie in any room.
   *
   * @throws IllegalArgumentException if there is no room of that name
   */
  List<Item> itemsIn(String room);

  /** Returns the items that the player holds, in the order taken. */
  List<Item> inventory();

  /**
   * Returns what the player may try: the exits (north, south, east, west), the actions on items in
   * the room, then those on held items. A choice is listed even if the player lacks what it needs.
   * The list is empty once the game is over.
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
   * Returns the map as lines of text, with the player as {@code X} and each item as its initial. A
   * room takes 14 columns and 10 lines. A map larger than the given size is cut to a window around
   * the player, of one room at least and 150 by 100 rooms at most.
   *
   * @throws IllegalArgumentException if either size is less than 1
   */
  String toText(int columns, int lines);
}
