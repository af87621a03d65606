/** The guide, and the two searches that it can run. Nothing here sees a maze. */
package dev.plover.maze.guide;
