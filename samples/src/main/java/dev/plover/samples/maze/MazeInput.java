package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.Route;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The maze file that a command works on, and the options that move its start and goals. */
final class MazeInput {
  @Parameters(
      paramLabel = "FILE",
      description = "Micromouse text, an mms map or num, a # grid or a Moving AI map.")
  Path file;

  @Option(
      names = "--start",
      paramLabel = "ROW,COL",
      converter = Converters.ToCell.class,
      description = "Start here, counting from 0 at the top left.")
  @Nullable Cell start;

  @Option(
      names = "--goal",
      paramLabel = "ROW,COL",
      converter = Converters.ToCell.class,
      description = "Use this goal instead of the file's. May be repeated.")
  List<Cell> goals = new ArrayList<>();

  /** Reads the maze and shows its warnings. */
  Maze read(Host host) {
    Maze maze = MazeFiles.read(host, file);
    host.report(maze.warnings());
    return UsageException.whenRefused(() -> withChosenEnds(maze));
  }

  /** Reads a maze that must have a start. */
  Maze readWithStart(Host host) {
    Maze maze = read(host);
    if (maze.start().isEmpty()) {
      throw new UsageException(
          file
              + " marks no start; give one with --start ROW,COL"
              + (maze.goals().isEmpty() ? ", and a goal with --goal ROW,COL" : ""));
    }
    return maze;
  }

  static Optional<Route> solve(Host host, Maze maze) {
    return Progress.during(host, "Solving", maze::shortestRoute);
  }

  private Maze withChosenEnds(Maze maze) {
    Maze started = start == null ? maze : maze.withStart(start);
    return goals.isEmpty() ? started : started.withGoals(goals);
  }
}
