package dev.plover.api.maze;

import dev.plover.api.Resumable;

/** An oracle that walks a {@link Maze} and answers truthfully. The tapestry is on every goal. */
public interface MazeWalker extends MazeOracle, Resumable<MazeWalker> {
  /**
   * Carries out the instruction.
   *
   * @throws IllegalStateException if it would take the walker through a wall, or pick up a tapestry
   *     that is not there, or put back one that is not held; nothing is then changed
   */
  @Override
  void follow(Instruction instruction);

  /** Returns where the walker stands. */
  Cell position();

  /** Returns which way the walker faces. */
  Direction facing();

  /** Returns whether the walker holds the tapestry. */
  boolean hasTapestry();

  /** Returns whether the walker's name is on the cell; false if the cell is outside the maze. */
  boolean hasNameOn(Cell cell);
}
