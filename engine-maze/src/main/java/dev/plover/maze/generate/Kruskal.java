package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Arrays;

/**
 * Goes through the walls in random order, and takes away each that parts two regions.
 *
 * <p>Colour the cells like a chessboard, and every wall parts a black cell from a white one. A
 * white cell is alone or opens on to a black one, so regions need tracking for the black cells
 * only. Those are numbered by half their index.
 */
final class Kruskal {
  private Kruskal() {}

  static void carve(Draft draft, SeededRandom random) {
    Size size = draft.size();
    // A black cell holds another of its region, or, if it is the root, the region's size negated.
    int[] regions = new int[(size.cells() + 1) / 2];
    Arrays.fill(regions, -1);
    RandomOrder.forEach(
        regions.length * Sides.COUNT,
        random,
        wall ->
            openUnlessJoined(
                draft, regions, blackCell(size, wall / Sides.COUNT), wall % Sides.COUNT));
  }

  private static int blackCell(Size size, int number) {
    int cell = 2 * number;
    return cell + (cell / size.width() + cell % size.width()) % 2;
  }

  private static void openUnlessJoined(Draft draft, int[] regions, int black, int side) {
    Size size = draft.size();
    if ((size.innerSides(black) & Sides.bit(side)) == 0) {
      return;
    }
    int white = size.neighbor(black, side);
    int exits = draft.exits(white);
    if (exits == 0
        || join(
            regions, black / 2, size.neighbor(white, Integer.numberOfTrailingZeros(exits)) / 2)) {
      draft.open(black, side);
    }
  }

  /** Merges the regions of two black cells; returns false if they were one already. */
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
