package dev.plover.maze;

import static java.util.Objects.requireNonNull;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeGenerator;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeReader;
import dev.plover.api.maze.MazeWalker;
import dev.plover.maze.generate.GeneratorBuilder;
import dev.plover.maze.guide.BuiltInStrategy;
import dev.plover.maze.guide.ReplayingGuide;
import dev.plover.maze.model.GridMazeBuilder;
import dev.plover.maze.model.ReaderBuilder;
import dev.plover.maze.walk.SimulatedWalker;
import java.util.List;

/**
 * The way into the Maze engine.
 *
 * <pre>{@code
 * Maze maze = Mazes.generator(31, 17).build().generate(42L);
 * int shortest = maze.shortestRoute().orElseThrow().steps();
 * boolean found = Mazes.guide(Mazes.mapping()).lead(Mazes.walker(maze)).found();
 * }</pre>
 */
public final class Mazes {
  private Mazes() {}

  /**
   * Starts setting up a generator of mazes so many cells wide and high.
   *
   * @throws IllegalArgumentException if a side is less than 1, or there would be over 100,000,000
   *     cells
   */
  public static MazeGenerator.Builder generator(int width, int height) {
    return new GeneratorBuilder(width, height);
  }

  /**
   * Starts laying out a maze by hand.
   *
   * @throws IllegalArgumentException if a side is less than 1, or there would be over 100,000,000
   *     cells
   */
  public static Maze.Builder builder(int width, int height) {
    return new GridMazeBuilder(width, height);
  }

  /**
   * Reads a maze in any {@link MazeFormat}, told apart by content.
   *
   * <p>Where a maze of walls marks no start, that is its bottom left cell; where it marks no goal,
   * those are its center cells. A grid that marks neither, and has exactly two gaps in its border,
   * runs from the first to the second. What was assumed is among the {@link Maze#warnings}.
   *
   * @throws InvalidInputException if the text is not a maze, or has over 100,000,000 cells
   */
  public static Maze read(Source source) {
    return read(List.of(source));
  }

  /**
   * Reads a maze whose text is too large to hold at once, as {@link #read(Source)} would read it
   * whole. Each part but the last ends at a line end, and the first gives the name.
   *
   * <p>One part is held at a time. They are gone through several times, and must be the same each
   * time.
   *
   * @throws IllegalArgumentException if there are no parts
   * @throws InvalidInputException if the text is not a maze, or has over 100,000,000 cells
   */
  public static Maze read(Iterable<Source> parts) {
    return reader().build().read(parts);
  }

  /**
   * Starts setting up a reader that is told a file's wall, start or goal character, or that its
   * ends are the gaps in its border.
   *
   * @since 0.2.0
   */
  public static MazeReader.Builder reader() {
    return new ReaderBuilder();
  }

  /**
   * Returns a walker at the maze's start. It faces the first open side, clockwise from north, or
   * north if it is walled in.
   *
   * @throws IllegalArgumentException if the maze has no start
   */
  public static MazeWalker walker(Maze maze) {
    return SimulatedWalker.facingAnOpenSide(maze);
  }

  /**
   * Returns a walker at the maze's start that faces the given way.
   *
   * @throws IllegalArgumentException if the maze has no start
   */
  public static MazeWalker walker(Maze maze, Direction facing) {
    return new SimulatedWalker(maze, facing);
  }

  /** Returns a guide that follows the {@link #textbook} strategy. */
  public static MazeGuide guide() {
    return guide(textbook());
  }

  /**
   * Returns a guide that follows the given strategy, and tells it nothing of the maze.
   *
   * @throws IllegalArgumentException if that is {@link #floodFill}, which needs a briefing
   */
  public static MazeGuide guide(GuideStrategy strategy) {
    return new ReplayingGuide(strategy, /* briefing= */ null);
  }

  /**
   * Returns a guide that tells its strategy the maze's size, start and goals. The briefing is saved
   * with the guide.
   *
   * @throws IllegalArgumentException if the maze is too large for {@link #floodFill}
   * @since 0.2.0
   */
  public static MazeGuide guide(GuideStrategy strategy, Briefing briefing) {
    return new ReplayingGuide(strategy, requireNonNull(briefing, "briefing"));
  }

  /**
   * Returns a guide in the state that was saved, with whichever built-in strategy it had. For a
   * strategy of your own, call {@link MazeGuide#restore} on a new guide.
   *
   * @throws InvalidInputException if the snapshot is damaged, is not of such a guide, or is over
   *     the limits of {@link MazeGuide}
   */
  public static MazeGuide resume(Snapshot snapshot) {
    return ReplayingGuide.resume(snapshot);
  }

  /**
   * Returns the depth-first search of Main and Savitch's tapestry exercise, word for word.
   *
   * <p>The walker must begin by facing an open square, since the first instruction is to step
   * forward; a {@link MazeWalker} that faces a wall throws {@link IllegalStateException}. Only that
   * way out of the entrance is tried, so a tapestry behind the walker can be missed. The walk ends
   * at the entrance, facing as it began.
   */
  public static GuideStrategy textbook() {
    return BuiltInStrategy.TEXTBOOK;
  }

  /**
   * Returns a search that draws a map from the answers, and so finds any tapestry that can be
   * reached, whichever way the walker faces.
   *
   * <p>It asks about each square and each wall at most once, never turns twice in a row, and comes
   * back by the shortest way it knows, asking about shortcuts that it passes. The walk ends at the
   * entrance, facing as it began.
   */
  public static GuideStrategy mapping() {
    return BuiltInStrategy.MAPPING;
  }

  /**
   * Returns the search that keeps its left hand on the wall. It finds the tapestry in any perfect
   * maze, but not one that its wall never passes, as in most micromouse contests; it gives up once
   * it has been all the way round. The walk ends at the entrance, facing as it began.
   *
   * @since 0.2.0
   */
  public static GuideStrategy wallFollower() {
    return BuiltInStrategy.WALL_FOLLOWER;
  }

  /**
   * Returns the micromouse's search, which always takes the way that would be shortest if there
   * were no walls but those it has met. It needs a {@link Briefing}, of at most 1,048,576 cells,
   * and finds any goal that can be reached. The walk ends at the entrance, facing as it began.
   *
   * @since 0.2.0
   */
  public static GuideStrategy floodFill() {
    return BuiltInStrategy.FLOOD_FILL;
  }
}
