/** Generating, solving and storing mazes, with JGraphT as the peer. */
package dev.plover.benchmarks.maze;
