/**
 * The implementation of {@code Maze}, which joins a grid to the solver, the readers and the
 * writers.
 */
package dev.plover.maze.model;
