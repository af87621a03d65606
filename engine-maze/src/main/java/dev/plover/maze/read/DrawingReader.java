package dev.plover.maze.read;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.base.CharMatcher;
import dev.plover.api.InvalidInputException;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Limits;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads walls that are drawn in box characters, in {@code _} and {@code |}, or in any others. */
final class DrawingReader {
  private final LineCursor lines;
  private final ReadOptions options;
  private final Drawing drawing;
  private final Size size;
  private final EndMarkers marks;

  private DrawingReader(LineCursor lines, ReadOptions options, Drawing drawing) {
    this.lines = lines;
    this.options = options;
    this.drawing = drawing;
    size = lines.size(drawing.width(), drawing.height());
    marks = new EndMarkers(lines, options);
  }

  static Grid read(LineCursor lines, ReadOptions options) {
    List<Line> picture = load(lines);
    Drawing drawing =
        Drawing.recognize(picture, options).orElseThrow(() -> refusal(lines, picture, options));
    if (drawing.style() == Drawing.Style.LATTICE) {
      if (picture.size() % 2 == 0) {
        throw lines.refuse(
            MazeCode.WRONG_ROW_COUNT,
            "the maze ends on line "
                + picture.get(picture.size() - 1).number()
                + " without its bottom wall");
      }
      reportWalls(lines, options, drawing);
    }
    return new DrawingReader(lines, options, drawing).readCells();
  }

  private static List<Line> load(LineCursor lines) {
    List<Line> picture = new ArrayList<>();
    int longest = 0;
    while (lines.nextVisible()) {
      picture.add(lines.keep());
      longest = Math.max(longest, lines.line().length());
      // A short line takes as much time as a long one, and at least as much memory as this.
      long area = (long) picture.size() * Math.max(longest, Byte.SIZE);
      if (longest > Line.MAX_LENGTH || area > Limits.SOURCE_LENGTH) {
        throw lines.refuse(
            CommonCode.TOO_LARGE,
            "a drawing in these characters is over the limit of 16 million characters, or 65,536 to a line");
      }
    }
    return picture;
  }

  /** Blames the reading that fits for longest. */
  private static InvalidInputException refusal(
      LineCursor lines, List<Line> picture, ReadOptions options) {
    return Drawing.candidates(picture, options)
        .flatMap(drawing -> drawing.misfit().stream())
        .max(Comparator.comparingInt(misfit -> misfit.line().number()))
        .map(
            misfit ->
                lines.refuse(
                    MazeCode.UNEXPECTED_MAZE_CHARACTER,
                    misfit.line(),
                    misfit.index(),
                    "expected " + misfit.expected()))
        .orElseGet(
            () ->
                lines.refuse(
                    MazeCode.UNEVEN_POSTS, "the drawing's width is no whole number of cells"));
  }

  private static void reportWalls(LineCursor lines, ReadOptions options, Drawing drawing) {
    String unusual =
        CharMatcher.anyOf("-|")
            .or(CharMatcher.forPredicate(BoxCharacters::contains))
            .removeFrom(drawing.wallCharacters());
    if (!unusual.isEmpty() && options.format() == null) {
      lines.warning(
          MazeCode.ASSUMED_WALL,
          quote(unusual)
              + " is taken to draw walls between cells, as in an mms map (--wall names the solid squares of a grid)");
    }
  }

  private Grid readCells() {
    MutableLayout layout = MutableLayout.closed(size);
    for (int row = 0; row <= size.height(); row++) {
      Interrupts.check();
      for (int column = 0; column <= size.width(); column++) {
        if (column < size.width() && !drawing.hasNorthWall(row, column)) {
          openNorth(layout, row, column);
        }
        if (row < size.height() && !drawing.hasWestWall(row, column)) {
          openWest(layout, row, column);
        }
      }
    }
    readMarks();
    lines.throwIfErrors();
    return marks.placeBetweenWalls(
        layout.toLayout(/* thinWalls= */ true), /* formatHasMarks= */ true);
  }

  private void openNorth(MutableLayout layout, int row, int column) {
    if (row > 0 && row < size.height()) {
      layout.open(size.index(row, column), Sides.NORTH);
    } else {
      gap(
          nearestCell(row, column),
          drawing.lineAbove(row),
          column * drawing.pitch() + drawing.pitch() / 2);
    }
  }

  private void openWest(MutableLayout layout, int row, int column) {
    if (column > 0 && column < size.width()) {
      layout.open(size.index(row, column), Sides.WEST);
    } else {
      gap(nearestCell(row, column), drawing.lineOf(row), column * drawing.pitch());
    }
  }

  /** A gap with a mark in it is explained already. */
  private void gap(int cell, int y, int x) {
    if (options.endsAtGaps() || !options.isMark(drawing.at(y, x))) {
      marks.gap(cell, () -> drawing.line(y), drawing.indexOf(x));
    }
  }

  private void readMarks() {
    for (int y = 0; y <= drawing.lineAbove(size.height()); y++) {
      Line line = drawing.line(y);
      int row = drawing.style() == Drawing.Style.LATTICE ? y / 2 : Math.max(0, y - 1);
      for (int x = 0; x <= size.width() * drawing.pitch(); x++) {
        char c = drawing.at(y, x);
        if (options.isMark(c)) {
          marks.mark(c, nearestCell(row, x / drawing.pitch()), () -> line, drawing.indexOf(x));
          if (drawing.style() == Drawing.Style.UNDERSCORES
              && drawing.pitch() == 2
              && x % 2 == 1
              && y > 0
              && y < size.height()) {
            lines.warning(
                MazeCode.ASSUMED_FLOOR,
                line,
                drawing.indexOf(x),
                "this mark leaves no room for a '_', so its cell is taken as open to the south");
          }
        }
      }
    }
  }

  private int nearestCell(int row, int column) {
    return size.index(Math.min(row, size.height() - 1), Math.min(column, size.width() - 1));
  }
}
