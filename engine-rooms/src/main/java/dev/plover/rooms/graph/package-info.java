/** A room graph, wherever it came from: its routes, and the game played in it. */
package dev.plover.rooms.graph;
