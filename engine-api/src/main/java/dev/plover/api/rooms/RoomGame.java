package dev.plover.api.rooms;

import dev.plover.api.Resumable;
import java.util.List;
import java.util.Optional;

/**
 * One player's walk through a {@link RoomGraph}. It belongs to one thread at a time.
 *
 * <p>A snapshot can be restored in any graph with the same names, types and links, whether that was
 * generated or read from files. Moves made before the snapshot can still be undone.
 */
public interface RoomGame extends Resumable<RoomGame> {
  /** Returns the room that the player is in. Its connections are the possible moves. */
  Room room();

  /**
   * Moves to the connection of exactly this name.
   *
   * @return false, with nothing changed, if the present room has no such connection
   * @throws IllegalStateException if the game is won
   */
  boolean move(String roomName);

  /** Takes back the last move, even a winning one. Returns false if there is none. */
  boolean undo();

  /** Returns the next room on a shortest way to an end, unless the game is won or cannot be. */
  Optional<Room> hint();

  /** Returns whether the player is in an end room. */
  boolean won();

  /** Returns a copy of the rooms entered so far, one for each step, without the start. */
  List<Room> path();
}
