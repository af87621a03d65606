package dev.plover.maze.generate;

import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;

/**
 * Wilson's algorithm (1996): loop-erased random walks, which give every spanning tree the same
 * chance, in O(n log n) expected time on a square grid of n cells.
 *
 * <p>On a long, thin grid, unbounded walks take time quadratic in its length. So the maze is filled
 * from one end, and no walk goes further ahead than {@link #REACH} times the short side.
 */
final class Wilson {
  private static final int REACH = 8;

  private Wilson() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    Size size = layout.size();
    boolean tall = size.height() >= size.width();
    int breadth = Math.min(size.width(), size.height());
    int length = Math.max(size.width(), size.height());
    for (int along = 0; along < length; along++) {
      int limit = Math.min(length, along + REACH * breadth);
      Size bounds = tall ? new Size(breadth, limit) : new Size(limit, breadth);
      for (int across = 0; across < breadth; across++) {
        int cell = tall ? size.index(along, across) : size.index(across, along);
        if (!isInTree(layout, cell)) {
          randomWalk(layout, cell, bounds, random);
          carveNotedPath(layout, cell);
        }
      }
    }
  }

  /** Walks until it meets the tree. Noting only the last way out of each cell erases the loops. */
  private static void randomWalk(MutableLayout layout, int from, Size bounds, SeededRandom random) {
    int row = from / layout.size().width();
    int column = from % layout.size().width();
    for (int cell = from; !isInTree(layout, cell); ) {
      Interrupts.check();
      int side = random.nextInt(Sides.COUNT);
      if ((bounds.innerSides(row, column) & Sides.bit(side)) != 0) {
        layout.setNote(cell, side);
        row += Sides.rowStep(side);
        column += Sides.columnStep(side);
        cell = layout.size().index(row, column);
      }
    }
  }

  private static void carveNotedPath(MutableLayout layout, int from) {
    int cell = from;
    for (boolean joined = false; !joined; ) {
      joined = isInTree(layout, layout.size().neighbor(cell, layout.note(cell)));
      cell = layout.open(cell, layout.note(cell));
    }
  }

  private static boolean isInTree(MutableLayout layout, int cell) {
    return cell == 0 || layout.exits(cell) != 0;
  }
}
