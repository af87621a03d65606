/** How a maze is held in memory: flat arrays, with cells and sides as numbers. */
package dev.plover.maze.grid;
