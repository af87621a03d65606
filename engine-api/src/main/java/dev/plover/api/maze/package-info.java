/**
 * Mazes, and the dialog that leads a walker through one.
 *
 * <p>A {@link dev.plover.api.maze.Maze} is generated, read or built, and then solved, written or
 * drawn. A {@link dev.plover.api.maze.MazeGuide} sees no maze: it finds the tapestry by questioning
 * a {@link dev.plover.api.maze.MazeOracle}, who may be a person or a {@link
 * dev.plover.api.maze.MazeWalker}.
 *
 * <p>The class {@code dev.plover.maze.Mazes} is the way in. Hosts may implement {@link
 * dev.plover.api.maze.MazeOracle} and {@link dev.plover.api.maze.GuideStrategy}.
 */
package dev.plover.api.maze;
