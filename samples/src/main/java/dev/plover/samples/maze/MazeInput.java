package dev.plover.samples.maze;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.Route;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The one maze file that a command works on, and how to read it. */
final class MazeInput {
  @Parameters(
      paramLabel = "FILE",
      description = "A drawing of walls, a grid of squares, an mms num file or a Moving AI map.")
  Path file;

  @Mixin ReadingOptions options;

  /** Reads the maze and shows its warnings. */
  Maze read(Host host) {
    return options.read(host, file, options.reader());
  }

  /** Reads a maze that must have a start. */
  Maze readWithStart(Host host) {
    return options.readWithStart(host, file);
  }

  /** Reads a maze that must have a start and a goal. */
  Maze readWithEnds(Host host) {
    return options.readWithEnds(host, file, options.reader());
  }

  static Optional<Route> solve(Host host, Maze maze) {
    return Progress.during(host, "Solving", maze::shortestRoute);
  }
}
