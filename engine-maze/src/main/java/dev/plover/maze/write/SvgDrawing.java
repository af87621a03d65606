package dev.plover.maze.write;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Route;
import dev.plover.api.support.SvgWriter;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Draws a grid as SVG in which a cell is one unit. Each straight run is a single stroke. */
public final class SvgDrawing {
  private static final String INK = "#22303c";
  private static final int CELL_PIXELS = 24;
  private static final int MAX_SIDE_PIXELS = 8000;

  /** XML parsers refuse an attribute of many megabytes, so a long path is cut into several. */
  private static final int MAX_PATH_LENGTH = 1 << 15;

  /** A longer picture, with its copies, would not fit a heap of 512 MB. */
  private static final int MAX_MEBIBYTES = 128;

  private final SvgWriter svg;
  private final StringBuilder path = new StringBuilder();
  private final Layout layout;
  private final Size size;

  private SvgDrawing(String name, Layout layout) {
    this.layout = layout;
    this.size = layout.size();
    int width = size.width() + 1;
    int height = size.height() + 1;
    int scale = Math.max(1, Math.min(CELL_PIXELS, MAX_SIDE_PIXELS / Math.max(width, height)));
    svg = new SvgWriter(name, MAX_MEBIBYTES, width * scale, height * scale);
    svg.attribute("viewBox", "-0.5 -0.5 " + width + " " + height).title("Maze, " + size);
    svg.startBackground().attribute("x", -0.5).attribute("y", -0.5).end();
  }

  public static String write(String name, Grid grid, @Nullable Route route) {
    SvgDrawing writer = new SvgDrawing(name, grid.layout());
    writer.writeSolids();
    writer.writeGoals(grid);
    writer.writeWalls();
    if (route != null) {
      writer.writeRoute(route);
    }
    if (grid.start() != Grid.NO_CELL) {
      writer.writeStart(grid.size().cell(grid.start()));
    }
    return writer.svg.finish();
  }

  private void writeSolids() {
    startGroup("solid").attribute("fill", INK).attribute("shape-rendering", "crispEdges");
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
    startGroup("goals").attribute("fill", "#f5c242").attribute("shape-rendering", "crispEdges");
    for (Cell goal : grid.goalCells()) {
      addBox(goal.column(), goal.row(), 1);
    }
    endGroup();
  }

  private void writeWalls() {
    startGroup("walls").stroke(INK, 0.125).attribute("stroke-linecap", "square");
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
    startGroup("route").stroke("#d6453d", 0.25).attribute("stroke-linecap", "round");
    svg.attribute("stroke-linejoin", "round").attribute("transform", "translate(0.5 0.5)");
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
    svg.start("circle")
        .attribute("class", "start")
        .attribute("r", 0.33)
        .attribute("fill", "#2e9e5b");
    svg.attribute("cx", start.column() + ".5").attribute("cy", start.row() + ".5").end();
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

  private void addBox(int x, int y, int width) {
    moveTo(x, y).append('h').append(width).append("v1H").append(x).append('z');
  }

  private StringBuilder moveTo(int x, int y) {
    if (path.length() > MAX_PATH_LENGTH) {
      endPath();
    }
    return path.append('M').append(x).append(' ').append(y);
  }

  private SvgWriter startGroup(String group) {
    return svg.start("g").attribute("class", group);
  }

  private void endGroup() {
    endPath();
    svg.end();
  }

  private void endPath() {
    if (!path.isEmpty()) {
      svg.start("path").attribute("d", path).end();
      path.setLength(0);
    }
  }
}
