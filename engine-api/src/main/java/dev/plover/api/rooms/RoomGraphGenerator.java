package dev.plover.api.rooms;

import java.util.List;

/**
 * Makes random room graphs. Immutable and safe to share between threads.
 *
 * <p>Every graph is connected and has one start and one end. Every link is two-way, and none is
 * repeated or leads from a room to itself. Time and memory are linear in the number of links.
 */
public interface RoomGraphGenerator {
  /** Returns the graph for a seed: the same names, links, start and end in every release. */
  RoomGraph generate(long seed);

  /** Collects the settings. The defaults are those of the classic seven-room game. */
  interface Builder {
    /**
     * Sets the number of rooms. The default is 7.
     *
     * @throws IllegalArgumentException unless it is from 2 to 10,000,000
     */
    Builder rooms(int count);

    /**
     * Sets how many links each room has, both bounds included. The default is 3 to 6. However wide
     * the range, no room gets more than 32 links above the minimum.
     *
     * @throws IllegalArgumentException unless {@code 1 <= min <= max}
     */
    Builder links(int min, int max);

    /**
     * Sets the names that rooms are given at random. If there are more rooms than names, the rest
     * get made-up pronounceable names of at most 8 letters. The default is a list of ten.
     *
     * @throws IllegalArgumentException if two names differ in case at most, or a name is empty or
     *     has any white space or control character other than single spaces between words
     */
    Builder names(List<String> names);

    /**
     * Sets the fewest steps that may win the game; a graph can take more. The default is 1.
     *
     * @throws IllegalArgumentException if it is less than 1
     */
    Builder minDistance(int steps);

    /**
     * Sets whether every room gets a {@linkplain Room#place place} on a grid, with links only to
     * its four neighbors. The links then default to 1 to 4. Their minimum can be at most 2, since
     * every level has a corner.
     *
     * @since 0.2.0
     */
    default Builder grid(boolean onGrid) {
      throw new UnsupportedOperationException("grid");
    }

    /**
     * Returns a generator with these settings.
     *
     * @throws IllegalArgumentException with the reason, if no graph meets them all, or if the rooms
     *     times the minimum links is over 60,000,000
     */
    RoomGraphGenerator build();
  }
}
