package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Arrays;

/** Goes through the walls in random order, and takes away each that parts two regions. */
final class Kruskal {
  private Kruskal() {}

  static void carve(Draft draft, SeededRandom random) {
    Size size = draft.size();
    // Each cell has two walls of its own: its number doubled is the east one, plus one the south.
    int[] walls = new int[2 * size.cells()];
    // A cell holds another of its region, or, if it is the root, the region's size negated.
    int[] regions = new int[size.cells()];
    Arrays.setAll(walls, wall -> wall);
    Arrays.fill(regions, -1);
    random.shuffle(walls);
    for (int wall : walls) {
      int cell = wall / 2;
      int side = Sides.EAST + wall % 2;
      if ((size.innerSides(cell) & Sides.bit(side)) != 0
          && join(regions, cell, size.neighbor(cell, side))) {
        draft.open(cell, side);
      }
    }
  }

  /** Merges the regions of two cells; returns false if they were one already. */
  private static boolean join(int[] regions, int cell, int other) {
    int a = root(regions, cell);
    int b = root(regions, other);
    if (a == b) {
      return false;
    }
    int larger = regions[a] <= regions[b] ? a : b;
    int smaller = larger == a ? b : a;
    regions[larger] += regions[smaller];
    regions[smaller] = larger;
    return true;
  }

  private static int root(int[] regions, int cell) {
    int current = cell;
    for (int parent; (parent = regions[current]) >= 0; current = parent) {
      if (regions[parent] >= 0) {
        regions[current] = regions[parent];
      }
    }
    return current;
  }
}
