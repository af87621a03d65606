package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.samples.cli.Host;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command writes a maze, and in which format. */
final class MazeOutput {
  @Option(
      names = "--format",
      paramLabel = "F",
      converter = Converters.ToFormat.class,
      description =
          "micromouse, mms-map, mms-num, grid or moving-ai. Default: mms-map for a .map file,"
              + " mms-num for a .num file, otherwise micromouse.")
  @Nullable MazeFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write here instead of to standard output.")
  @Nullable Path file;

  void write(Host host, Maze maze) {
    MazeFormat chosen = format == null ? formatByName() : format;
    if (file == null) {
      maze.write(chosen, host.out()::print);
      host.out().flush();
    } else {
      MazeFiles.write(host, file, maze, chosen);
    }
    if (chosen == MazeFormat.MMS_NUM || chosen == MazeFormat.MOVING_AI) {
      tellEnds(host, maze, chosen);
    }
  }

  private MazeFormat formatByName() {
    String name = file == null ? "" : file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".num")) {
      return MazeFormat.MMS_NUM;
    }
    return name.endsWith(".map") ? MazeFormat.MMS_MAP : MazeFormat.MICROMOUSE;
  }

  /** Says where the start and goals are in a file that has no way to. */
  private static void tellEnds(Host host, Maze maze, MazeFormat format) {
    boolean expanded = format == MazeFormat.MOVING_AI && maze.hasThinWalls();
    StringBuilder options = new StringBuilder();
    maze.start().ifPresent(cell -> options.append(" --start ").append(written(cell, expanded)));
    maze.goals().forEach(cell -> options.append(" --goal ").append(written(cell, expanded)));
    if (!options.isEmpty()) {
      host.err()
          .println(
              "plover: note: "
                  + Converters.nameOf(format)
                  + " marks no start or goal; this maze has"
                  + options);
    }
  }

  private static Cell written(Cell cell, boolean expanded) {
    return expanded ? new Cell(2 * cell.row() + 1, 2 * cell.column() + 1) : cell;
  }
}
