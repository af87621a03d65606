package dev.plover.maze.generate;

import dev.plover.api.support.IntList;
import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;

/**
 * Randomized Prim's algorithm, in O(n) time for n cells: grows the maze by joining to it a random
 * cell of its frontier.
 */
final class Prim {
  private static final int IN_FRONTIER = 1;

  private Prim() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    if (layout.size().cells() == 1) {
      return;
    }
    IntList frontier = new IntList();
    int first = random.nextInt(layout.size().cells());
    int second = layout.open(first, Neighbors.pick(layout.size().innerSides(first), random));
    extend(frontier, layout, first);
    extend(frontier, layout, second);
    while (!frontier.isEmpty()) {
      int cell = frontier.swapOut(random.nextInt(frontier.size()));
      layout.open(cell, Neighbors.pick(Neighbors.carved(layout, cell), random));
      extend(frontier, layout, cell);
    }
  }

  private static void extend(IntList frontier, MutableLayout layout, int cell) {
    for (int sides = Neighbors.uncarved(layout, cell); sides != 0; sides &= sides - 1) {
      int neighbor = layout.size().neighbor(cell, Integer.numberOfTrailingZeros(sides));
      if (layout.note(neighbor) != IN_FRONTIER) {
        layout.setNote(neighbor, IN_FRONTIER);
        frontier.add(neighbor);
      }
    }
  }
}
