package dev.plover.maze.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.maze.Mazes;

/** Any bytes are refused, or give a maze that can be solved, drawn, written and read again. */
public final class MazeFileFuzzer {
  private static final int SMALL = 2_000;

  private MazeFileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Maze maze;
    try {
      maze = Mazes.read(Source.decode("fuzz", data));
    } catch (InvalidInputException refused) {
      return;
    }
    if (maze.width() * maze.height() > SMALL) {
      return;
    }
    if (maze.start().isPresent()) {
      maze.shortestRoute().ifPresent(route -> assertThat(maze.toSvg(route)).endsWith("</svg>\n"));
    }
    MazeFormat format = maze.hasThinWalls() ? MazeFormat.MICROMOUSE : MazeFormat.GRID;
    assertThat(Mazes.read(Source.of("again", maze.toText(format)))).isEqualTo(maze);
  }
}
