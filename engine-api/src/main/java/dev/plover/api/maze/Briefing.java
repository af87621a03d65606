package dev.plover.api.maze;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a micromouse is told before its run: the maze's size, where it stands, which way it faces
 * and where the goals are, but nothing of the walls. Immutable.
 *
 * @since 0.2.0
 */
public final class Briefing {
  private final int width;
  private final int height;
  private final Cell start;
  private final Direction facing;
  private final List<Cell> goals;

  private Briefing(int width, int height, Cell start, Direction facing, Collection<Cell> goals) {
    this.width = width;
    this.height = height;
    this.start = start;
    this.facing = requireNonNull(facing, "facing");
    this.goals = List.copyOf(goals);
    checkInside(start);
    this.goals.forEach(this::checkInside);
  }

  /**
   * Returns the briefing for a walker who stands in a maze.
   *
   * @throws IllegalArgumentException if the walker is outside it
   */
  public static Briefing of(Maze maze, MazeWalker walker) {
    return of(maze.width(), maze.height(), walker.position(), walker.facing(), maze.goals());
  }

  /**
   * Returns a briefing for a maze that the host knows no more of, such as a robot's.
   *
   * @throws IllegalArgumentException if the start or a goal is outside that size
   */
  public static Briefing of(
      int width, int height, Cell start, Direction facing, Collection<Cell> goals) {
    return new Briefing(width, height, start, facing, goals);
  }

  private void checkInside(Cell cell) {
    checkArgument(contains(cell), "the cell %s is outside a maze of %sx%s", cell, width, height);
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns whether the cell is inside the maze. */
  public boolean contains(Cell cell) {
    return cell.row() >= 0 && cell.row() < height && cell.column() >= 0 && cell.column() < width;
  }

  /** Returns where the walker stands at first. */
  public Cell start() {
    return start;
  }

  /** Returns which way the walker faces at first. */
  public Direction facing() {
    return facing;
  }

  /** Returns the cells that hold the tapestry. */
  public List<Cell> goals() {
    return goals;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Briefing that
        && width == that.width
        && height == that.height
        && start.equals(that.start)
        && facing == that.facing
        && goals.equals(that.goals);
  }

  @Override
  public int hashCode() {
    return Objects.hash(width, height, start, facing.name(), goals);
  }

  @Override
  public String toString() {
    return width + "x" + height + " maze, from " + start + " facing " + facing + " to " + goals;
  }
}
