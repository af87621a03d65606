package dev.plover.maze.solve;

import dev.plover.api.maze.Route;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Optional;

/** Breadth-first search for the nearest goal, in O(n) time and a byte for each of n cells. */
public final class BreadthFirstSearch {
  // A cell's byte holds these flags above the side that the search was heading when it got there.
  private static final int HEADING_MASK = 3;
  private static final int REACHED = 4;
  private static final byte GOAL = 8;

  private BreadthFirstSearch() {}

  /** Returns a shortest route from the start, which the grid must have, to a goal. */
  public static Optional<Route> shortestRoute(Grid grid) {
    Layout layout = grid.layout();
    Size size = grid.size();
    byte[] marks = new byte[size.cells()];
    grid.forEachGoal(goal -> marks[goal] = GOAL);
    marks[grid.start()] |= REACHED;

    IntList level = new IntList();
    IntList nextLevel = new IntList();
    level.add(grid.start());
    for (int distance = 0; !level.isEmpty(); distance++) {
      Interrupts.check();
      while (!level.isEmpty()) {
        int cell = level.removeLast();
        if ((marks[cell] & GOAL) != 0) {
          return Optional.of(traceBack(size, marks, cell, distance));
        }
        for (int exits = layout.exits(cell); exits != 0; exits &= exits - 1) {
          int side = Integer.numberOfTrailingZeros(exits);
          int neighbor = size.neighbor(cell, side);
          if ((marks[neighbor] & REACHED) == 0) {
            marks[neighbor] |= (byte) (REACHED | side);
            nextLevel.add(neighbor);
          }
        }
      }
      IntList emptied = level;
      level = nextLevel;
      nextLevel = emptied;
    }
    return Optional.empty();
  }

  private static Route traceBack(Size size, byte[] marks, int goal, int distance) {
    byte[] sides = new byte[distance];
    int cell = goal;
    for (int i = distance - 1; i >= 0; i--) {
      sides[i] = (byte) (marks[cell] & HEADING_MASK);
      cell = size.neighbor(cell, Sides.opposite(sides[i]));
    }
    return new PackedRoute(size.cell(cell), size.cell(goal), distance, move -> sides[move]);
  }
}
