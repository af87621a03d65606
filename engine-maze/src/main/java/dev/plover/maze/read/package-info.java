/** Reads maze files, as courses hand them out and as people and their editors save them. */
package dev.plover.maze.read;
