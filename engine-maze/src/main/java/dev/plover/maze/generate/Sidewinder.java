package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;

/** Cuts each row below the first into runs, and opens one cell of each run to the north. */
final class Sidewinder {
  private Sidewinder() {}

  static void carve(Draft draft, SeededRandom random) {
    Size size = draft.size();
    for (int row = 0; row < size.height(); row++) {
      int runLength = 0;
      for (int column = 0; column < size.width(); column++) {
        int cell = size.index(row, column);
        runLength++;
        if (column < size.width() - 1 && (row == 0 || random.nextBoolean())) {
          draft.open(cell, Sides.EAST);
        } else if (row > 0) {
          draft.open(cell - random.nextInt(runLength), Sides.NORTH);
          runLength = 0;
        }
      }
    }
  }
}
