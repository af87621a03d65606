package dev.plover.samples.maze;

import com.google.common.base.Ascii;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeReader;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read a maze file, and that move its start and goals. */
public final class ReadingOptions {
  /** The values of {@code --ends}. */
  enum Ends {
    MARKS,
    GAPS;

    @Override
    public String toString() {
      return Ascii.toLowerCase(name());
    }
  }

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

  @Option(
      names = "--ends",
      paramLabel = "E",
      description =
          "marks (the default), or gaps to run from the first gap in the border to the second.")
  Ends ends = Ends.MARKS;

  @Option(
      names = "--wall",
      paramLabel = "C",
      description = "The character of a grid's solid squares.")
  @Nullable Character wall;

  @Option(
      names = "--start-char",
      paramLabel = "C",
      description = "The start's mark. Default: S or A.")
  @Nullable Character startMark;

  @Option(
      names = "--goal-char",
      paramLabel = "C",
      description = "A goal's mark. Default: E, G, B or F.")
  @Nullable Character goalMark;

  @Option(
      names = "--read-as",
      paramLabel = "F",
      converter = Converters.ToFormat.class,
      description = "The format of a file that fits two: grid, mms-map or mms-num.")
  @Nullable MazeFormat format;

  /** Reads a maze, and shows the warnings that these options leave standing. */
  Maze read(Host host, Path file, MazeReader reader) {
    Maze asRead = MazeFiles.read(host, file, reader);
    Maze maze = asRead;
    try {
      maze = UsageException.whenRefused(() -> withChosenEnds(asRead));
      return maze;
    } finally {
      // What was assumed may be why an end is refused.
      host.report(maze.warnings());
    }
  }

  /** Reads a maze that must have a start. */
  public Maze readWithStart(Host host, Path file) {
    return readWithStart(host, file, reader());
  }

  private Maze readWithStart(Host host, Path file, MazeReader reader) {
    Maze maze = read(host, file, reader);
    if (maze.start().isEmpty()) {
      throw new UsageException(
          file
              + " marks no start; give one with --start ROW,COL"
              + (maze.goals().isEmpty() ? ", and a goal with --goal ROW,COL" : ""));
    }
    return maze;
  }

  Maze readWithEnds(Host host, Path file, MazeReader reader) {
    Maze maze = readWithStart(host, file, reader);
    if (maze.goals().isEmpty()) {
      throw new UsageException(file + " marks no goal; give one with --goal ROW,COL");
    }
    return maze;
  }

  MazeReader reader() {
    return UsageException.whenRefused(this::buildReader);
  }

  private MazeReader buildReader() {
    MazeReader.Builder reader = Mazes.reader().endsAtGaps(ends == Ends.GAPS);
    Optional.ofNullable(wall).ifPresent(reader::wall);
    Optional.ofNullable(startMark).ifPresent(reader::start);
    Optional.ofNullable(goalMark).ifPresent(reader::goal);
    Optional.ofNullable(format).ifPresent(reader::format);
    return reader.build();
  }

  private Maze withChosenEnds(Maze maze) {
    Maze started = start == null ? maze : maze.withStart(start);
    return goals.isEmpty() ? started : started.withGoals(goals);
  }
}
