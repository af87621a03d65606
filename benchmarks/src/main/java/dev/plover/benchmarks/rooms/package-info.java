/** Generating, storing and reading room graphs, with JGraphT as the peer. */
package dev.plover.benchmarks.rooms;
