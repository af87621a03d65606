package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;

/**
 * Loop-erased random walks (Wilson, 1996), which give every spanning tree the same chance.
 *
 * <p>Left free, the walks take time that grows with the square of a thin maze's length. So the maze
 * is filled from one end, and no walk strays further ahead than {@link #REACH} times its breadth.
 */
final class Wilson {
  private static final int REACH = 8;

  private Wilson() {}

  static void carve(Draft draft, SeededRandom random) {
    Size size = draft.size();
    boolean tall = size.height() >= size.width();
    int breadth = Math.min(size.width(), size.height());
    int length = Math.max(size.width(), size.height());
    for (int along = 0; along < length; along++) {
      int limit = Math.min(length, along + REACH * breadth);
      Size bounds = tall ? new Size(breadth, limit) : new Size(limit, breadth);
      for (int across = 0; across < breadth; across++) {
        int cell = tall ? size.index(along, across) : size.index(across, along);
        if (!isInTree(draft, cell)) {
          wander(draft, cell, bounds, random);
          carveNotedPath(draft, cell);
        }
      }
    }
  }

  /** Walks until it meets the tree. Noting only the last way out of each cell erases the loops. */
  private static void wander(Draft draft, int from, Size bounds, SeededRandom random) {
    int row = from / draft.size().width();
    int column = from % draft.size().width();
    for (int cell = from; !isInTree(draft, cell); ) {
      int side = random.nextInt(Sides.COUNT);
      if ((bounds.innerSides(row, column) & Sides.bit(side)) != 0) {
        draft.setNote(cell, side);
        row += Sides.rowStep(side);
        column += Sides.columnStep(side);
        cell = draft.size().index(row, column);
      }
    }
  }

  private static void carveNotedPath(Draft draft, int from) {
    int cell = from;
    for (boolean joined = false; !joined; ) {
      joined = isInTree(draft, draft.size().neighbor(cell, draft.note(cell)));
      cell = draft.open(cell, draft.note(cell));
    }
  }

  private static boolean isInTree(Draft draft, int cell) {
    return cell == 0 || draft.exits(cell) != 0;
  }
}
