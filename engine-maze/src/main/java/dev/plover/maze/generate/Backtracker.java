package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;

/**
 * The recursive backtracker, a randomized depth-first search, in O(n) time for n cells. Each cell's
 * note holds the side that it was entered from, which takes the place of a stack.
 */
final class Backtracker {
  private Backtracker() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    int cell = random.nextInt(layout.size().cells());
    for (int left = layout.size().cells() - 1; left > 0; ) {
      int choices = Neighbors.uncarved(layout, cell);
      if (choices == 0) {
        cell = layout.size().neighbor(cell, layout.note(cell));
      } else {
        int side = Neighbors.pick(choices, random);
        cell = layout.open(cell, side);
        layout.setNote(cell, Sides.opposite(side));
        left--;
      }
    }
  }
}
