package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;

/**
 * The hunt-and-kill algorithm, in O(n) time for n cells: walks at random until stuck, then hunts
 * for an uncarved cell beside a carved one. Starting at the top left means that the first uncarved
 * cell is always such a cell, so all the hunts make a single pass.
 */
final class HuntAndKill {
  private HuntAndKill() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    walk(layout, 0, random);
    for (int cell = 1; cell < layout.size().cells(); cell++) {
      if (layout.exits(cell) == 0) {
        layout.open(cell, Neighbors.pick(Neighbors.carved(layout, cell), random));
        walk(layout, cell, random);
      }
    }
  }

  private static void walk(MutableLayout layout, int from, SeededRandom random) {
    int cell = from;
    for (int choices; (choices = Neighbors.uncarved(layout, cell)) != 0; ) {
      cell = layout.open(cell, Neighbors.pick(choices, random));
    }
  }
}
