/** The public face of a grid, which joins it to the solver, the readers and the writers. */
package dev.plover.maze.model;
