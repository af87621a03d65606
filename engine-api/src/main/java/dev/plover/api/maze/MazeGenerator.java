package dev.plover.api.maze;

import java.util.function.DoubleConsumer;

/** Makes mazes of one size and kind. Immutable. */
public interface MazeGenerator {
  /**
   * Returns a maze with walls between its cells, a start and one goal. They are different cells
   * unless there is only one. The same settings and seed give the same maze in every release.
   *
   * @throws IllegalArgumentException if no two of its cells are the {@linkplain Builder#minDistance
   *     minimum distance} apart
   */
  default Maze generate(long seed) {
    return generate(seed, done -> {});
  }

  /**
   * Returns the same maze as {@link #generate(long)}, and meanwhile tells a listener the share of
   * the work that is done, rising to 1. If the listener throws, the work is abandoned.
   */
  Maze generate(long seed, DoubleConsumer progress);

  /** Collects a generator's settings. */
  interface Builder {
    /** Sets the algorithm. The default is {@link MazeAlgorithm#BACKTRACKER}. */
    Builder algorithm(MazeAlgorithm algorithm);

    /**
     * Sets the share of the perfect maze's inner walls to take away, each of which adds one loop.
     * The default, 0, leaves it perfect; 1 leaves an empty room. The start and goal stay the same.
     *
     * @throws IllegalArgumentException unless it is from 0 to 1
     */
    Builder loops(double share);

    /**
     * Sets the fewest steps from the start to the goal. The walls stay those of the seed; if its
     * ends are too close, the goal is moved, and the start too if it must be. Every seed can meet a
     * distance up to the width plus the height, less 2.
     *
     * @throws IllegalArgumentException unless it is positive and less than the number of cells, or
     *     if there are over 10,000,000 cells
     * @since 0.2.0
     */
    default Builder minDistance(int steps) {
      throw new UnsupportedOperationException("minDistance");
    }

    /**
     * Sets whether the start and goal are two cells as far apart as any in the maze. The walls stay
     * those of the seed.
     *
     * @throws IllegalArgumentException if there are over 10,000,000 cells
     * @since 0.2.0
     */
    default Builder farthestEnds(boolean farthest) {
      throw new UnsupportedOperationException("farthestEnds");
    }

    /** Returns a generator with the present settings. */
    MazeGenerator build();
  }
}
