package dev.plover.api.script;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.maze.Maze;
import dev.plover.api.rooms.RoomGraph;

/** Writes lock-and-key games that can be won and have no dead ends. Immutable. */
public interface ScriptGenerator {
  /**
   * Returns a script's source. The same options and seed give the same text in every release.
   *
   * @throws InvalidInputException if a level's script would be over 16 MiB, and so not compile
   */
  Source generate(long seed);

  /** The options of a generator. */
  interface Builder {
    /**
     * Sets the number of rooms; 12 by default.
     *
     * @throws IllegalArgumentException if it is not from 1 to 100,000
     */
    Builder rooms(int count);

    /**
     * Makes the game of these rooms, in place of a number of new ones. They keep their names and
     * links, and if they have places, their directions. Rooms that cannot be reached are left out,
     * and the prize lies in the nearest end room.
     *
     * <p>A lock is on one door wherever the level has enough doors that no way leads around.
     * Otherwise it is on every door into a part of the level, and one key opens them all.
     *
     * @throws IllegalArgumentException if no end can be reached from the start, or from a room that
     *     a one-way link leads to, or if over 100,000 rooms can be reached
     * @since 0.2.0
     */
    default Builder from(RoomGraph level) {
      throw new UnsupportedOperationException("from");
    }

    /**
     * Makes the game of a maze, as {@link #from(RoomGraph)} does of rooms. Each cell is a room with
     * a name such as {@code cell_3_14}, for row 3 and column 14.
     *
     * @throws IllegalArgumentException if there is no start, no goal can be reached, or over
     *     100,000 cells can be
     * @since 0.2.0
     */
    default Builder from(Maze level) {
      throw new UnsupportedOperationException("from");
    }

    /**
     * Sets the number of locked doors, each with its key; by default one for every four rooms, and
     * at most 20, or as many of those as suit the level.
     *
     * @throws IllegalArgumentException if it is not from 0 to 5,000
     */
    Builder locks(int count);

    /**
     * Sets the number of items that can be carried and dropped but open nothing; by default one for
     * every five rooms, and at most 200.
     *
     * @throws IllegalArgumentException if it is not from 0 to 10,000
     */
    Builder trinkets(int count);

    /**
     * Returns a generator with these options.
     *
     * @throws IllegalArgumentException unless there are fewer locks than rooms; with the most that
     *     it holds, if a level cannot hold the locks; or if both a level and a number of rooms were
     *     given
     */
    ScriptGenerator build();
  }
}
