package dev.plover.maze.read;

import dev.plover.api.support.IntList;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;

/** The gaps in the border of a grid of squares. A run of floor along the border is one gap. */
final class BorderGaps {
  private final IntList firstSquares = new IntList();
  private int squares;
  private int floorSquares;
  private boolean inGap;

  private BorderGaps() {}

  /** Goes once round the border, clockwise from the top left. */
  static BorderGaps of(Layout layout) {
    BorderGaps gaps = new BorderGaps();
    Size size = layout.size();
    int cell = 0;
    gaps.visit(layout, cell);
    boolean ring = size.width() > 1 && size.height() > 1;
    for (int turn = 0; turn < (ring ? Sides.COUNT : 2); turn++) {
      int side = Sides.turn(Sides.EAST, turn);
      while ((size.innerSides(cell) & Sides.bit(side)) != 0 && size.neighbor(cell, side) != 0) {
        cell = size.neighbor(cell, side);
        gaps.visit(layout, cell);
      }
    }
    if (ring && gaps.inGap && !layout.isSolid(0) && gaps.firstSquares.size() > 1) {
      gaps.firstSquares.removeLast(); // It runs on round the corner into the first.
    }
    return gaps;
  }

  private void visit(Layout layout, int cell) {
    boolean floor = !layout.isSolid(cell);
    if (floor) {
      firstSquares.add(inGap ? Math.min(cell, firstSquares.removeLast()) : cell);
      floorSquares++;
    }
    inGap = floor;
    squares++;
  }

  /** Returns each gap's first square in reading order. */
  int[] cells() {
    return firstSquares.toArray();
  }

  /** Returns whether there is a border to speak of, rather than a few blocks in the open. */
  boolean isMostlyWall() {
    return floorSquares < squares - floorSquares;
  }
}
