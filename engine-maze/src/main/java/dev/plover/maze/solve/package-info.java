/** Shortest routes. */
package dev.plover.maze.solve;
