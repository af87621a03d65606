package dev.plover.samples.maze;

import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeWalker;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every simulated walk takes. */
final class WalkOptions {
  /** Several times what a built-in strategy needs in the worst maze. */
  private static final long PROMPTS_PER_CELL = 100;

  private static final long LEAST_BUDGET = 100_000;

  @Option(
      names = "--facing",
      paramLabel = "DIR",
      converter = Converters.ToDirection.class,
      description = "north, east, south or west. Default: the first of these that is open.")
  @Nullable Direction facing;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "Stop a walk after so many prompts. Default: 100 a cell, and at least 100,000.")
  @Nullable Long budget;

  MazeWalker walker(Maze maze) {
    return facing == null ? Mazes.walker(maze) : Mazes.walker(maze, facing);
  }

  long budget(Maze maze) {
    if (budget == null) {
      return Math.max(LEAST_BUDGET, PROMPTS_PER_CELL * maze.width() * maze.height());
    } else if (budget < 1) {
      throw new UsageException("--budget must be at least 1, but got " + budget);
    }
    return budget;
  }
}
