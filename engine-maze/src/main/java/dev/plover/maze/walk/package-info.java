/** The simulated walker. */
package dev.plover.maze.walk;
