package dev.plover.maze.generate;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Distances;
import dev.plover.api.maze.Maze;
import dev.plover.api.support.Interrupts;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Size;
import java.util.Arrays;

/**
 * Finds the exact diameter of a connected maze with loops, by Takes and Kosters's bounding of
 * eccentricities (2011). Each breadth-first search bounds how far every cell can be from any other.
 * A few searches usually rule out all cells; in the worst case each cell needs its own.
 */
final class Diameter {
  private Diameter() {}

  /** Returns one of two cells that are as far apart as any. */
  static Cell end(Maze maze) {
    Size size = new Size(maze.width(), maze.height());
    int[] lower = new int[size.cells()];
    int[] upper = new int[size.cells()];
    Arrays.fill(upper, Integer.MAX_VALUE);
    int best = 0;
    int diameter = 0;
    int next = 0;
    for (boolean outward = true; ; outward = !outward) {
      Distances distances = maze.distancesFrom(size.cell(next));
      int eccentricity = distances.maxSteps();
      if (eccentricity > diameter) {
        diameter = eccentricity;
        best = next;
      }
      int outermost = 0;
      int innermost = Grid.NO_CELL;
      for (int cell = 0; cell < upper.length; cell++) {
        Interrupts.check();
        int steps = distances.to(size.cell(cell)).orElseThrow();
        lower[cell] = Math.max(lower[cell], Math.max(steps, eccentricity - steps));
        upper[cell] = Math.min(upper[cell], eccentricity + steps);
        if (upper[cell] > upper[outermost]) {
          outermost = cell;
        }
        if (lower[cell] < upper[cell]
            && (innermost == Grid.NO_CELL || lower[cell] < lower[innermost])) {
          innermost = cell;
        }
      }
      if (upper[outermost] <= diameter) {
        return size.cell(best);
      }
      // A search from the rim can raise the diameter; one from the middle lowers the most bounds.
      next = outward || innermost == Grid.NO_CELL ? outermost : innermost;
    }
  }
}
