package dev.plover.maze.generate;

import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Arrays;

/**
 * Randomized Kruskal's algorithm with a union-find forest, in O(n α(n)) time for n cells. It goes
 * through the walls in random order, and removes each that separates two regions.
 *
 * <p>The forest holds only half of the cells. If they are colored like a chessboard, every wall
 * separates a black cell from a white one, and a white cell is either isolated or in the region of
 * a black neighbor. A black cell's place in the forest is half its index.
 */
final class Kruskal {
  private Kruskal() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    Size size = layout.size();
    // Each element is a black cell's parent, or for a root the negated size of its region.
    int[] regions = new int[(size.cells() + 1) / 2];
    Arrays.fill(regions, -1);
    RandomPermutation.forEach(
        regions.length * Sides.COUNT,
        random,
        wall ->
            openUnlessJoined(
                layout, regions, blackCell(size, wall / Sides.COUNT), wall % Sides.COUNT));
  }

  private static int blackCell(Size size, int number) {
    int cell = 2 * number;
    return cell + (cell / size.width() + cell % size.width()) % 2;
  }

  private static void openUnlessJoined(MutableLayout layout, int[] regions, int black, int side) {
    Interrupts.check();
    Size size = layout.size();
    if ((size.innerSides(black) & Sides.bit(side)) == 0) {
      return;
    }
    int white = size.neighbor(black, side);
    int exits = layout.exits(white);
    if (exits == 0
        || union(
            regions, black / 2, size.neighbor(white, Integer.numberOfTrailingZeros(exits)) / 2)) {
      layout.open(black, side);
    }
  }

  /** Merges the regions of two black cells; returns false if they were one already. */
  private static boolean union(int[] regions, int cell, int other) {
    int a = find(regions, cell);
    int b = find(regions, other);
    if (a == b) {
      return false;
    }
    int larger = regions[a] <= regions[b] ? a : b;
    int smaller = larger == a ? b : a;
    regions[larger] += regions[smaller];
    regions[smaller] = larger;
    return true;
  }

  private static int find(int[] regions, int cell) {
    int current = cell;
    for (int parent; (parent = regions[current]) >= 0; current = parent) {
      if (regions[parent] >= 0) {
        regions[current] = regions[parent];
      }
    }
    return current;
  }
}
