package dev.plover.maze.model;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.Route;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Limits;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.read.FormatDetector;
import dev.plover.maze.read.MazeCode;
import dev.plover.maze.read.ReadOptions;
import dev.plover.maze.solve.BreadthFirstSearch;
import dev.plover.maze.write.SvgDrawing;
import dev.plover.maze.write.TextWriter;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Maze}. */
public final class GridMaze implements Maze {
  private final String name;
  private final Grid grid;
  private final List<Diagnostic> warnings;

  private GridMaze(String name, Grid grid, List<Diagnostic> warnings) {
    this.name = name;
    this.grid = grid;
    this.warnings = warnings;
  }

  public static Maze of(Grid grid) {
    return new GridMaze(grid.size() + " maze", grid, List.of());
  }

  static Maze read(Iterable<Source> parts, ReadOptions options) {
    Diagnostics diagnostics = new Diagnostics();
    Grid grid = FormatDetector.read(parts, options, diagnostics);
    return new GridMaze(parts.iterator().next().name(), grid, diagnostics.toList());
  }

  @Override
  public int width() {
    return grid.size().width();
  }

  @Override
  public int height() {
    return grid.size().height();
  }

  @Override
  public boolean contains(Cell cell) {
    return grid.size().contains(cell);
  }

  @Override
  public boolean hasThinWalls() {
    return grid.layout().hasThinWalls();
  }

  @Override
  public boolean isSolid(Cell cell) {
    return grid.layout().isSolid(grid.size().index(cell));
  }

  @Override
  public boolean isOpen(Cell cell, Direction direction) {
    return grid.layout().isOpen(grid.size().index(cell), Sides.of(direction));
  }

  @Override
  public Optional<Cell> start() {
    return grid.start() == Grid.NO_CELL
        ? Optional.empty()
        : Optional.of(grid.size().cell(grid.start()));
  }

  @Override
  public List<Cell> goals() {
    return grid.goalCells();
  }

  @Override
  public List<Diagnostic> warnings() {
    return warnings;
  }

  @Override
  public Maze withStart(Cell start) {
    return new GridMaze(
        name, grid.withStart(grid.size().index(start)), warningsBut(MazeCode.ASSUMED_START));
  }

  @Override
  public Maze withGoals(Collection<Cell> goals) {
    BitSet cells = new BitSet();
    for (Cell goal : goals) {
      cells.set(grid.size().index(goal));
    }
    return new GridMaze(name, grid.withGoals(cells), warningsBut(MazeCode.ASSUMED_GOAL));
  }

  /** An end that the host has replaced is no longer assumed. */
  private List<Diagnostic> warningsBut(MazeCode obsolete) {
    return warnings.stream().filter(warning -> !warning.code().equals(obsolete.code())).toList();
  }

  @Override
  public Optional<Route> shortestRoute() {
    checkState(grid.start() != Grid.NO_CELL, "the maze has no start; give it one with withStart");
    return BreadthFirstSearch.shortestRoute(grid);
  }

  @Override
  public void write(MazeFormat format, Consumer<String> out) {
    TextWriter.write(name, grid, format, new BitSet(), out);
  }

  @Override
  public String toText(MazeFormat format) {
    return text(format, new BitSet());
  }

  @Override
  public String toText() {
    return toText(pictureFormat());
  }

  @Override
  public String toText(Route route) {
    return text(pictureFormat(), cellsOf(route));
  }

  @Override
  public String toSvg() {
    checkDrawable();
    return SvgDrawing.write(name, grid, null);
  }

  @Override
  public String toSvg(Route route) {
    checkDrawable();
    checkWalkable(route);
    return SvgDrawing.write(name, grid, route);
  }

  private MazeFormat pictureFormat() {
    return hasThinWalls() ? MazeFormat.MMS_MAP : MazeFormat.GRID;
  }

  private String text(MazeFormat format, BitSet route) {
    checkDrawable();
    StringBuilder text = new StringBuilder();
    TextWriter.write(name, grid, format, route, text::append);
    return text.toString();
  }

  private BitSet cellsOf(Route route) {
    checkWalkable(route);
    BitSet cells = new BitSet();
    for (Cell cell : route.cells()) {
      cells.set(grid.size().index(cell));
    }
    return cells;
  }

  private void checkWalkable(Route route) {
    Cell cell = route.start();
    checkArgument(!isSolid(cell), "the route starts at %s, which is solid", cell);
    for (Direction move : route.moves()) {
      checkArgument(isOpen(cell, move), "the route goes %s into a wall at %s", move, cell);
      cell = cell.neighbor(move);
    }
  }

  private void checkDrawable() {
    Limits.checkDrawable(name, width(), height());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GridMaze that && grid.equals(that.grid);
  }

  @Override
  public int hashCode() {
    return grid.hashCode();
  }

  @Override
  public String toString() {
    return grid.size() + " maze";
  }
}
