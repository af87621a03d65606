/** The guide, and the searches that it can run. Nothing here sees a maze. */
package dev.plover.maze.guide;
