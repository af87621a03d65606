package dev.plover.api.maze;

import java.util.function.DoubleConsumer;

/** Makes mazes of one size and kind. Immutable. */
public interface MazeGenerator {
  /**
   * Returns a maze with walls between its cells, a start and one goal. They are different cells
   * unless there is only one. The same settings and seed give the same maze in every release.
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

    /** Returns a generator with the present settings. */
    MazeGenerator build();
  }
}
