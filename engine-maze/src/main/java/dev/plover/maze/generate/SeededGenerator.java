package dev.plover.maze.generate;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeGenerator;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import dev.plover.maze.model.GridMaze;
import java.util.BitSet;
import java.util.function.DoubleConsumer;

/** Picks the start and goal, has an algorithm carve a perfect maze, and then adds the loops. */
record SeededGenerator(Size size, MazeAlgorithm algorithm, double loops, EndPlacement ends)
    implements MazeGenerator {
  @Override
  public Maze generate(long seed, DoubleConsumer progress) {
    SeededRandom random = new SeededRandom(seed);
    int cells = size.cells();
    int start = random.nextInt(cells);
    BitSet goal = new BitSet();
    goal.set(cells == 1 ? start : (start + 1 + random.nextInt(cells - 1)) % cells);

    int loopCount = (int) Math.round(loops * perfectInnerWalls());
    double passages = cells - 1 + loopCount;
    MutableLayout layout =
        MutableLayout.closed(
            size,
            opened -> {
              Interrupts.check();
              progress.accept(opened / passages);
            });
    switch (algorithm) {
      case BACKTRACKER -> Backtracker.carve(layout, random);
      case KRUSKAL -> Kruskal.carve(layout, random);
      case PRIM -> Prim.carve(layout, random);
      case WILSON -> Wilson.carve(layout, random);
      case ELLER -> Eller.carve(layout, random);
      case HUNT_AND_KILL -> HuntAndKill.carve(layout, random);
      case SIDEWINDER -> Sidewinder.carve(layout, random);
      case RECURSIVE_DIVISION -> RecursiveDivision.carve(layout, random);
    }
    addLoops(layout, loopCount, random);
    Grid grid = new Grid(layout.toLayout(/* thinWalls= */ true));
    Maze maze =
        ends.apply(GridMaze.of(grid.withStart(start).withGoals(goal)), loopCount == 0, random);
    progress.accept(1);
    return maze;
  }

  private int perfectInnerWalls() {
    return (size.width() - 1) * (size.height() - 1);
  }

  /** Takes away an exact number of walls in one pass, by Knuth's selection sampling. */
  private void addLoops(MutableLayout layout, int count, SeededRandom random) {
    int wallsLeft = perfectInnerWalls();
    int wanted = count;
    for (int cell = 0; wanted > 0; cell++) {
      Interrupts.check();
      int walls = size.innerSides(cell) & ~layout.exits(cell);
      for (int side = Sides.EAST; side <= Sides.SOUTH; side++) {
        if ((walls & Sides.bit(side)) != 0 && random.nextInt(wallsLeft--) < wanted) {
          layout.open(cell, side);
          wanted--;
        }
      }
    }
  }
}
