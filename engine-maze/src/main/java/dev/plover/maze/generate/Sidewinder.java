package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;

/**
 * The sidewinder algorithm, in O(n) time for n cells: cuts each row below the first into runs, and
 * opens one cell of each run to the north.
 */
final class Sidewinder {
  private Sidewinder() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    Size size = layout.size();
    for (int row = 0; row < size.height(); row++) {
      int runLength = 0;
      for (int column = 0; column < size.width(); column++) {
        int cell = size.index(row, column);
        runLength++;
        if (column < size.width() - 1 && (row == 0 || random.nextBoolean())) {
          layout.open(cell, Sides.EAST);
        } else if (row > 0) {
          layout.open(cell - random.nextInt(runLength), Sides.NORTH);
          runLength = 0;
        }
      }
    }
  }
}
