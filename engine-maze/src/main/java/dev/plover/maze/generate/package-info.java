/**
 * Seeded generators, a class for each algorithm. The order in which they draw random numbers is
 * part of the API, since a seed must give the same maze forever.
 */
package dev.plover.maze.generate;
