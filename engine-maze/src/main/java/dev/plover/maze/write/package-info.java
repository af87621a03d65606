/** Turns a grid into text and pictures. */
package dev.plover.maze.write;
