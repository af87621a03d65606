package dev.plover.api.maze;

/**
 * The ways to generate a perfect maze: one with exactly one route between any two cells. Each works
 * in about a byte a cell unless it says otherwise.
 */
public enum MazeAlgorithm {
  /** Depth-first search: long, winding corridors and few dead ends. */
  BACKTRACKER,
  /** Kruskal's spanning tree: many short dead ends. Works in 3 bytes a cell. */
  KRUSKAL,
  /** Prim's spanning tree: short dead ends on routes that radiate from one cell. */
  PRIM,
  /**
   * Wilson's loop-erased walks: every perfect maze is equally likely. Where one side is over eight
   * times the other, the walks are kept short, and that holds only approximately.
   */
  WILSON,
  /** Eller's, a row at a time, or a column at a time if a row has over a million cells. */
  ELLER,
  /** Hunt-and-kill: long corridors, much like the backtracker's. */
  HUNT_AND_KILL,
  /** Sidewinder: one corridor along the top, which is reached without ever going south. */
  SIDEWINDER,
  /** Recursive division: long straight walls around nested boxes. */
  RECURSIVE_DIVISION
}
