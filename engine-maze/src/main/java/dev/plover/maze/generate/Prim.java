package dev.plover.maze.generate;

import dev.plover.api.support.IntList;
import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;

/** Grows the maze by joining to it a random cell of its frontier. */
final class Prim {
  private static final int LISTED = 1;

  private Prim() {}

  static void carve(Draft draft, SeededRandom random) {
    if (draft.size().cells() == 1) {
      return;
    }
    IntList frontier = new IntList();
    int first = random.nextInt(draft.size().cells());
    int second = draft.open(first, Neighbors.pick(draft.size().innerSides(first), random));
    extend(frontier, draft, first);
    extend(frontier, draft, second);
    while (!frontier.isEmpty()) {
      int cell = frontier.swapOut(random.nextInt(frontier.size()));
      draft.open(cell, Neighbors.pick(Neighbors.carved(draft, cell), random));
      extend(frontier, draft, cell);
    }
  }

  private static void extend(IntList frontier, Draft draft, int cell) {
    for (int sides = Neighbors.uncarved(draft, cell); sides != 0; sides &= sides - 1) {
      int neighbor = draft.size().neighbor(cell, Integer.numberOfTrailingZeros(sides));
      if (draft.note(neighbor) != LISTED) {
        draft.setNote(neighbor, LISTED);
        frontier.add(neighbor);
      }
    }
  }
}
