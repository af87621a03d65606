package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Sides;

/** Random depth-first search. Each cell's note is the way back, so there is no stack. */
final class Backtracker {
  private Backtracker() {}

  static void carve(Draft draft, SeededRandom random) {
    int cell = random.nextInt(draft.size().cells());
    for (int left = draft.size().cells() - 1; left > 0; ) {
      int choices = Neighbors.uncarved(draft, cell);
      if (choices == 0) {
        cell = draft.size().neighbor(cell, draft.note(cell));
      } else {
        int side = Neighbors.pick(choices, random);
        cell = draft.open(cell, side);
        draft.setNote(cell, Sides.opposite(side));
        left--;
      }
    }
  }
}
