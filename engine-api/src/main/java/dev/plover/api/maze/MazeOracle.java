package dev.plover.api.maze;

/** Whoever is in the maze: a person at a console, a robot, or a {@link MazeWalker}. */
public interface MazeOracle {
  /** Returns true for yes. */
  boolean answer(Question question);

  /** Returns once the instruction has been carried out. */
  void follow(Instruction instruction);
}
