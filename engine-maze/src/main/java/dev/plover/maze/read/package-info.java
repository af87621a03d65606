/** Reads the five text formats, as people and their editors save them. */
package dev.plover.maze.read;
