package dev.plover.maze.write;

import dev.plover.api.InvalidInputException;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Route;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Draws a grid as SVG in which a cell is one unit. Each straight run is a single stroke. */
public final class SvgWriter {
  private static final String INK = "#22303c";
  private static final int CELL_PIXELS = 24;
  private static final int MAX_SIDE_PIXELS = 8000;

  /** XML parsers refuse an attribute of many megabytes, so a long path is cut into several. */
  private static final int MAX_PATH_LENGTH = 1 << 15;

  /** A longer picture, with its copies, would not fit a heap of 512 MB. */
  private static final int MAX_LENGTH = 128 << 20;

  private final String name;
  private final StringBuilder svg = new StringBuilder();
  private final StringBuilder path = new StringBuilder();
  private final Layout layout;
  private final Size size;

  private SvgWriter(String name, Layout layout) {
    this.name = name;
    this.layout = layout;
    this.size = layout.size();
  }

  public static String write(String name, Grid grid, @Nullable Route route) {
    SvgWriter writer = new SvgWriter(name, grid.layout());
    writer.writeHeader();
    writer.writeSolids();
    writer.writeGoals(grid);
    writer.writeWalls();
    if (route != null) {
      writer.writeRoute(route);
    }
    if (grid.start() != Grid.NO_CELL) {
      writer.writeStart(grid.size().cell(grid.start()));
    }
    return writer.svg.append("</svg>\n").toString();
  }

  private void writeHeader() {
    int width = size.width() + 1;
    int height = size.height() + 1;
    int scale = Math.max(1, Math.min(CELL_PIXELS, MAX_SIDE_PIXELS / Math.max(width, height)));
    svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\"")
        .append(" width=\"" + width * scale + "\" height=\"" + height * scale + "\"")
        .append(" viewBox=\"-0.5 -0.5 " + width + " " + height + "\">\n")
        .append("<title>Maze, " + size + "</title>\n")
        .append("<rect x=\"-0.5\" y=\"-0.5\" width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
  }

  private void writeSolids() {
    beginGroup("solid", "fill=\"" + INK + "\" shape-rendering=\"crispEdges\"");
    for (int i = 0; i < size.height(); i++) {
      int row = i;
      forEachRun(
          size.width(),
          column -> layout.isSolid(size.index(row, column)),
          (from, length) -> addBox(from, row, length));
    }
    endGroup();
  }

  private void writeGoals(Grid grid) {
    beginGroup("goals", "fill=\"#f5c242\" shape-rendering=\"crispEdges\"");
    for (Cell goal : grid.goalCells()) {
      addBox(goal.column(), goal.row(), 1);
    }
    endGroup();
  }

  private void writeWalls() {
    beginGroup("walls", stroke(INK, "0.125") + " stroke-linecap=\"square\"");
    moveTo(0, 0).append("h" + size.width() + "v" + size.height() + "H0z");
    for (int i = 1; i < size.height(); i++) {
      int row = i;
      forEachRun(
          size.width(),
          column -> isThinWall(size.index(row, column), Sides.NORTH),
          (from, length) -> moveTo(from, row).append('h').append(length));
    }
    for (int i = 1; i < size.width(); i++) {
      int column = i;
      forEachRun(
          size.height(),
          row -> isThinWall(size.index(row, column), Sides.WEST),
          (from, length) -> moveTo(column, from).append('v').append(length));
    }
    endGroup();
  }

  private boolean isThinWall(int cell, int side) {
    return !layout.isOpen(cell, side)
        && !layout.isSolid(cell)
        && !layout.isSolid(size.neighbor(cell, side));
  }

  private void writeRoute(Route route) {
    beginGroup(
        "route",
        stroke("#d6453d", "0.25")
            + " stroke-linecap=\"round\" stroke-linejoin=\"round\""
            + " transform=\"translate(0.5 0.5)\"");
    List<Direction> moves = route.moves();
    Cell cell = route.start();
    for (int i = 0; i < moves.size(); ) {
      if (i == 0 || path.length() > MAX_PATH_LENGTH) {
        moveTo(cell.column(), cell.row());
      }
      Direction move = moves.get(i);
      for (; i < moves.size() && moves.get(i) == move; i++) {
        cell = cell.neighbor(move);
      }
      boolean vertical = move == Direction.NORTH || move == Direction.SOUTH;
      path.append(vertical ? 'V' : 'H').append(vertical ? cell.row() : cell.column());
    }
    endGroup();
  }

  private void writeStart(Cell start) {
    svg.append("<circle class=\"start\" r=\"0.33\" fill=\"#2e9e5b\"")
        .append(" cx=\"" + start.column() + ".5\" cy=\"" + start.row() + ".5\"/>\n");
  }

  private interface RunAction {
    void accept(int from, int length);
  }

  private static void forEachRun(int count, IntPredicate member, RunAction action) {
    int from = 0;
    for (int i = 0; i <= count; i++) {
      if (i == count || !member.test(i)) {
        if (i > from) {
          action.accept(from, i - from);
        }
        from = i + 1;
      }
    }
  }

  private static String stroke(String color, String width) {
    return "fill=\"none\" stroke=\"" + color + "\" stroke-width=\"" + width + "\"";
  }

  private void addBox(int x, int y, int width) {
    moveTo(x, y).append('h').append(width).append("v1H").append(x).append('z');
  }

  private StringBuilder moveTo(int x, int y) {
    if (path.length() > MAX_PATH_LENGTH) {
      endPath();
    }
    return path.append('M').append(x).append(' ').append(y);
  }

  private void beginGroup(String group, String attributes) {
    svg.append("<g class=\"").append(group).append("\" ").append(attributes).append(">\n");
  }

  private void endGroup() {
    endPath();
    svg.append("</g>\n");
  }

  private void endPath() {
    if (svg.length() + path.length() > MAX_LENGTH) {
      throw InvalidInputException.of(name, "the picture is over the limit of 128 MiB");
    }
    if (!path.isEmpty()) {
      svg.append("<path d=\"").append(path).append("\"/>\n");
      path.setLength(0);
    }
  }
}
