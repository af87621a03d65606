package dev.plover.maze.read;

import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.maze.grid.Grid;
import java.util.Locale;

/** Tells the formats apart by their first lines. */
public final class MazeReader {
  private MazeReader() {}

  /** Reads a maze, leaving any warnings in the diagnostics. */
  public static Grid read(Iterable<Source> parts, Diagnostics diagnostics) {
    LineCursor lines = new LineCursor(parts, diagnostics);
    if (!lines.nextVisible()) {
      throw lines.refuse(MazeCode.EMPTY_MAZE_FILE, "there is no maze here: the file is empty");
    }
    String first = lines.line().strip();
    String opening = first.substring(0, Math.min(first.length(), 6)).toLowerCase(Locale.ROOT);
    boolean movingAi =
        opening.startsWith("type") || opening.startsWith("height") || opening.startsWith("width");
    boolean numbers = first.charAt(0) >= '0' && first.charAt(0) <= '9';
    boolean walls = WallReader.isPost(first.charAt(0)) && looksLikeWalls(first, lines);
    if (!movingAi && !numbers && !walls && !GridReader.isRow(first)) {
      lines.rewind();
      lines.nextVisible();
      throw lines.refuse(
          MazeCode.UNKNOWN_MAZE_FORMAT,
          lines.indent(),
          "this is not a maze in a known format: micromouse text, mms map or num, # grid or"
              + " Moving AI");
    }
    lines.rewind();
    if (movingAi) {
      return MovingAiReader.read(lines);
    } else if (numbers) {
      return MmsNumReader.read(lines);
    }
    return walls ? WallReader.read(lines) : GridReader.read(lines);
  }

  private static boolean looksLikeWalls(String first, LineCursor lines) {
    return first.indexOf('-') >= 0 || (lines.nextVisible() && lines.line().indexOf('|') >= 0);
  }
}
