package dev.plover.api.maze;

import java.util.List;

/** A way through a maze. Immutable, and equal to any route of the same start and moves. */
public interface Route {
  /** Returns the first cell. */
  Cell start();

  /** Returns the last cell. */
  Cell end();

  /** Returns the number of moves, which is 0 if the start is a goal. */
  default int steps() {
    return moves().size();
  }

  /** Returns the moves in order. */
  List<Direction> moves();

  /** Returns the cells in order, both ends included. Each is made only when it is reached. */
  Iterable<Cell> cells();
}
