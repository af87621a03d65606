package dev.plover.maze.read;

import dev.plover.api.Source;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.support.Diagnostics;
import dev.plover.maze.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Tells the formats apart by a sample of their first lines, and hands over to the right reader. */
public final class FormatDetector {
  private static final int SAMPLE_LINES = 64;

  private final LineCursor lines;
  private final ReadOptions options;

  /** The first lines below the header that are not blank. */
  private final List<Line> sample;

  private FormatDetector(LineCursor lines, ReadOptions options, List<Line> sample) {
    this.lines = lines;
    this.options = options;
    this.sample = sample;
  }

  /** Reads a maze, leaving any warnings in the diagnostics. */
  public static Grid read(Iterable<Source> parts, ReadOptions options, Diagnostics diagnostics) {
    LineCursor lines = new LineCursor(parts, diagnostics);
    List<Line> sample = new ArrayList<>();
    while (sample.size() < SAMPLE_LINES && lines.nextVisible()) {
      sample.add(lines.keep());
    }
    if (sample.isEmpty()) {
      throw lines.refuse(MazeCode.EMPTY_MAZE_FILE, "there is no maze here: the file is empty");
    }
    Header header = Header.of(sample, options);
    if (header.size() > 0) {
      lines.beginAt(sample.get(header.size() - 1).number() + 1);
    }
    lines.rewind();
    Grid grid =
        new FormatDetector(lines, options, sample.subList(header.size(), sample.size())).read();
    header.report(lines, grid.size());
    return grid;
  }

  private Grid read() {
    MazeFormat format = options.format();
    return switch (format == null ? detect() : format) {
      case MOVING_AI -> MovingAiReader.read(lines, options);
      case MMS_NUM -> MmsNumReader.read(lines, options);
      case GRID -> GridReader.read(lines, options);
      case MICROMOUSE, MMS_MAP -> readWalls();
    };
  }

  private MazeFormat detect() {
    if (MovingAiReader.begins(sample)) {
      return MazeFormat.MOVING_AI;
    } else if (options.wall() != null
        && sampleHas(c -> options.roleOf((char) c) == ReadOptions.Role.WALL)) {
      return MazeFormat.GRID;
    } else if (MmsNumReader.begins(sample, options)) {
      return MazeFormat.MMS_NUM;
    } else if (WallReader.begins(sample)) {
      return MazeFormat.MMS_MAP;
    }
    Optional<Drawing> drawing = Drawing.recognize(sample, options);
    if (drawing.isEmpty()) {
      return MazeFormat.GRID;
    }
    if (sampleHas(
        c ->
            !Legend.isUsualWall((char) c)
                && !EndMarkers.isFloor((char) c)
                && !options.isMark((char) c))) {
      return MazeFormat.MMS_MAP;
    }
    // These characters are what Plover draws a grid in, so that reading comes first.
    String walls = drawing.get().wallCharacters();
    if (walls.length() == 1 && drawing.get().isBeyondChance()) {
      if (!sampleHas(c -> Legend.isUsualWall((char) c)) && !walls.equals(".")) {
        return MazeFormat.MMS_MAP;
      }
      lines.warning(
          MazeCode.ASSUMED_FORMAT,
          "this is read as a grid of squares, but it also fits an mms map; settle it with --read-as"
              + " grid or --read-as mms-map");
    }
    return MazeFormat.GRID;
  }

  private Grid readWalls() {
    // DrawingReader holds whole lines, so only WallReader can read ones as long as these.
    boolean wide = sample.get(0).text().length() == Line.MAX_LENGTH && WallReader.begins(sample);
    if (!wide && !WallReader.isPlain(sample, options)) {
      Optional<Drawing> drawing = Drawing.recognize(sample, options);
      // A drawing in the usual characters goes to WallReader, which reports each mistake in it.
      if (drawing.isPresent() && !(drawing.get().isPlain() && WallReader.begins(sample))) {
        return DrawingReader.read(lines, options);
      }
    }
    return WallReader.read(lines, options);
  }

  private boolean sampleHas(IntPredicate wanted) {
    return sample.stream().anyMatch(line -> line.text().chars().anyMatch(wanted));
  }
}
