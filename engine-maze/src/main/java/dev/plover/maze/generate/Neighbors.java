package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;

/** Chooses among the cells around one. */
final class Neighbors {
  private Neighbors() {}

  /** Returns the set of sides behind which lies a cell that is still walled in. */
  static int uncarved(MutableLayout layout, int cell) {
    int width = layout.size().width();
    int inner = layout.size().innerSides(cell);
    return ifUncarved(layout, inner & Sides.bit(Sides.NORTH), cell - width)
        | ifUncarved(layout, inner & Sides.bit(Sides.EAST), cell + 1)
        | ifUncarved(layout, inner & Sides.bit(Sides.SOUTH), cell + width)
        | ifUncarved(layout, inner & Sides.bit(Sides.WEST), cell - 1);
  }

  /** Returns the set of sides behind which lies a cell with a way out. */
  static int carved(MutableLayout layout, int cell) {
    return layout.size().innerSides(cell) & ~uncarved(layout, cell);
  }

  private static int ifUncarved(MutableLayout layout, int sideBit, int neighbor) {
    // The shift gives all ones for no exits. A branch here would be mispredicted half the time.
    return sideBit == 0 ? 0 : sideBit & ((layout.exits(neighbor) - 1) >> 31);
  }

  /** Returns a random member of a set of sides that is not empty. */
  static int pick(int sides, SeededRandom random) {
    int rest = sides;
    for (int skipped = random.nextInt(Integer.bitCount(sides)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }
}
