package dev.plover.maze.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeReader;
import dev.plover.maze.Mazes;

/** Any bytes are refused, or give a maze that can be solved, drawn, written and read again. */
public final class MazeFileFuzzer {
  private static final int SMALL = 2_000;

  private MazeFileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Source source = Source.decode("fuzz", data);
    check(Mazes.reader(), source);
    check(Mazes.reader().wall('0').start('2').goal('X'), source);
    check(Mazes.reader().format(MazeFormat.MMS_MAP).endsAtGaps(true), source);
  }

  private static void check(MazeReader.Builder reader, Source source) {
    Maze maze;
    try {
      maze = reader.build().read(source);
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
    Maze again = Mazes.read(Source.of("again", maze.toText(format)));
    if (maze.start().isPresent() || !maze.goals().isEmpty()) {
      assertThat(again).isEqualTo(maze);
    } else {
      // Gaps in its border may have become its ends.
      assertThat(again.toText(MazeFormat.MOVING_AI)).isEqualTo(maze.toText(MazeFormat.MOVING_AI));
    }
  }
}
