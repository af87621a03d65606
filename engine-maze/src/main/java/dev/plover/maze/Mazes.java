package dev.plover.maze;

/** The way into the Maze engine. */
public final class Mazes {
  private Mazes() {}
}
