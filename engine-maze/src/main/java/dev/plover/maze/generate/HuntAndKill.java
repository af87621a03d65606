package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;

/**
 * Walks at random until stuck, then hunts for a new cell beside the maze. Starting at the top left
 * means that the first uncarved cell is always such a cell, so all the hunts make a single pass.
 */
final class HuntAndKill {
  private HuntAndKill() {}

  static void carve(Draft draft, SeededRandom random) {
    walk(draft, 0, random);
    for (int cell = 1; cell < draft.size().cells(); cell++) {
      if (draft.exits(cell) == 0) {
        draft.open(cell, Neighbors.pick(Neighbors.carved(draft, cell), random));
        walk(draft, cell, random);
      }
    }
  }

  private static void walk(Draft draft, int from, SeededRandom random) {
    int cell = from;
    for (int choices; (choices = Neighbors.uncarved(draft, cell)) != 0; ) {
      cell = draft.open(cell, Neighbors.pick(choices, random));
    }
  }
}
