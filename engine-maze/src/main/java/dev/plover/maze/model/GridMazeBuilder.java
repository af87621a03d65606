package dev.plover.maze.model;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.BitSet;

/** Lets a host fill in a layout. */
public final class GridMazeBuilder implements Maze.Builder {
  private final Size size;
  private final MutableLayout layout;
  private final BitSet goals = new BitSet();
  private int start = Grid.NO_CELL;
  private boolean thinWalls;

  public GridMazeBuilder(int width, int height) {
    size = new Size(width, height);
    layout = MutableLayout.room(size);
  }

  @Override
  public Maze.Builder wall(Cell cell, Direction side) {
    layout.close(size.index(cell), Sides.of(side));
    thinWalls = true;
    return this;
  }

  @Override
  public Maze.Builder solid(Cell cell) {
    layout.fill(size.index(cell));
    return this;
  }

  @Override
  public Maze.Builder start(Cell cell) {
    start = size.index(cell);
    return this;
  }

  @Override
  public Maze.Builder goal(Cell cell) {
    goals.set(size.index(cell));
    return this;
  }

  @Override
  public Maze build() {
    return GridMaze.of(new Grid(layout.toLayout(thinWalls)).withStart(start).withGoals(goals));
  }
}
