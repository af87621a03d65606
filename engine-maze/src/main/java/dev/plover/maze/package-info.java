/** The Maze engine's entry class, {@link dev.plover.maze.Mazes}. */
package dev.plover.maze;
