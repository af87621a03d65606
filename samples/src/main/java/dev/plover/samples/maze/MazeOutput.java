package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command writes a maze, and in which format. */
final class MazeOutput {
  private static final int GOALS_TOLD = 20;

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
    if (!marksEnds(chosen, maze)) {
      tellEnds(host, maze, chosen);
    }
  }

  private MazeFormat formatByName() {
    String name = file == null ? "" : file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".png") || name.endsWith(".svg")) {
      throw new UsageException(
          "this writes text; write a .txt file, then make " + file + " of it with 'maze draw'");
    } else if (name.endsWith(".num")) {
      return MazeFormat.MMS_NUM;
    }
    return name.endsWith(".map") ? MazeFormat.MMS_MAP : MazeFormat.MICROMOUSE;
  }

  /** Says where the start and goals are in a file that has no way to. */
  private static void tellEnds(Host host, Maze maze, MazeFormat format) {
    boolean expanded =
        maze.hasThinWalls() && (format == MazeFormat.MOVING_AI || format == MazeFormat.GRID);
    StringBuilder options = new StringBuilder();
    maze.start().ifPresent(cell -> options.append(" --start ").append(written(cell, expanded)));
    maze.goals().stream()
        .limit(GOALS_TOLD)
        .forEach(cell -> options.append(" --goal ").append(written(cell, expanded)));
    if (maze.goals().size() > GOALS_TOLD) {
      options.append(" and ").append(maze.goals().size() - GOALS_TOLD).append(" more goals");
    }
    if (!options.isEmpty()) {
      host.note(Converters.nameOf(format) + " cannot mark this maze's ends:" + options);
    }
  }

  private static boolean marksEnds(MazeFormat format, Maze maze) {
    return switch (format) {
      case MICROMOUSE, MMS_MAP -> true;
      case MMS_NUM, MOVING_AI -> false;
      // A square has room for one letter.
      case GRID -> maze.start().filter(maze.goals()::contains).isEmpty();
    };
  }

  private static Cell written(Cell cell, boolean expanded) {
    return expanded ? new Cell(2 * cell.row() + 1, 2 * cell.column() + 1) : cell;
  }
}
