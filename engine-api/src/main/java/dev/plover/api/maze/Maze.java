package dev.plover.api.maze;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.ListView;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A rectangle of cells with walls between them, solid cells among them, or both. Its edge is always
 * closed. Immutable, and equal to any maze of the same layout, start and goals.
 *
 * <p>Every method that takes a cell throws {@link IllegalArgumentException} if it is outside.
 */
public interface Maze {
  /** Returns the number of columns. */
  int width();

  /** Returns the number of rows. */
  int height();

  /** Returns whether the cell is inside. Never fails. */
  boolean contains(Cell cell);

  /** Returns whether this has walls between cells, rather than nothing but solid cells. */
  boolean hasThinWalls();

  /** Returns whether the cell is filled, so that nothing can enter it. */
  boolean isSolid(Cell cell);

  /** Returns whether a step can be taken from the cell in that direction. */
  boolean isOpen(Cell cell, Direction direction);

  /** Returns the entrance. It is empty if the file or builder gave none. */
  Optional<Cell> start();

  /** Returns the cells that hold the tapestry, in reading order. There may be none. */
  List<Cell> goals();

  /**
   * Returns what was doubtful or assumed in the text that this was read from. The warning about an
   * assumed start or goal goes when that is replaced.
   */
  List<Diagnostic> warnings();

  /**
   * Returns this maze with another start. The layout is shared, not copied.
   *
   * @throws IllegalArgumentException if the cell is solid
   */
  Maze withStart(Cell start);

  /**
   * Returns this maze with other goals. The layout is shared, not copied.
   *
   * @throws IllegalArgumentException if one of the cells is solid
   */
  Maze withGoals(Collection<Cell> goals);

  /**
   * Returns a shortest route from the start to the nearest goal, or empty if none can be reached.
   *
   * @throws IllegalStateException if there is no start
   */
  Optional<Route> shortestRoute();

  /**
   * Returns the steps from a cell to every other.
   *
   * @throws IllegalArgumentException if the cell is solid
   * @throws InvalidInputException if there are over 25,000,000 cells
   * @since 0.2.0
   */
  default Distances distancesFrom(Cell origin) {
    return new Distances(this, origin);
  }

  /**
   * Returns the cells that have just one open side, in reading order. The start or a goal may be
   * among them.
   *
   * @since 0.2.0
   */
  default List<Cell> deadEnds() {
    Direction[] directions = Direction.values();
    IntList found = new IntList();
    int width = width();
    for (int index = 0; index < width * height(); index++) {
      Interrupts.check();
      Cell cell = new Cell(index / width, index % width);
      int openSides = 0;
      for (Direction side : directions) {
        openSides += isOpen(cell, side) ? 1 : 0;
      }
      if (openSides == 1) {
        found.add(index);
      }
    }
    return new ListView<>(found.size(), i -> new Cell(found.get(i) / width, found.get(i) % width));
  }

  /**
   * Writes the maze in pieces of some kilobytes, so that its text need not fit in memory.
   *
   * <p>In a format of squares, thin walls become squares too: cell (r, c) becomes (2r + 1, 2c + 1),
   * and routes double in length. In a format of walls, a solid cell is walled in.
   *
   * @throws InvalidInputException before anything is written, if that makes over 100,000,000
   *     squares, which could not be read back
   */
  void write(MazeFormat format, Consumer<String> out);

  /**
   * Returns what {@link #write} writes.
   *
   * @throws InvalidInputException if there are over 10,000,000 cells
   */
  String toText(MazeFormat format);

  /**
   * Returns a picture in text: {@link MazeFormat#MMS_MAP} if this has thin walls, and otherwise
   * {@link MazeFormat#GRID}.
   *
   * @throws InvalidInputException if there are over 10,000,000 cells
   */
  String toText();

  /**
   * Returns {@link #toText()} with a route marked by {@code *}.
   *
   * @throws IllegalArgumentException if the route cannot be walked in this maze
   * @throws InvalidInputException if there are over 10,000,000 cells
   */
  String toText(Route route);

  /**
   * Returns an SVG picture, with the start as a green disc and each goal as a gold square.
   *
   * @throws InvalidInputException if there are over 10,000,000 cells, or the picture is over 128
   *     MiB
   */
  String toSvg();

  /**
   * Returns {@link #toSvg()} with a route as a red line.
   *
   * @throws IllegalArgumentException if the route cannot be walked in this maze
   * @throws InvalidInputException if there are over 10,000,000 cells, or the picture is over 128
   *     MiB
   */
  String toSvg(Route route);

  /**
   * Lays out a maze by hand, beginning with an empty room that has no start and no goal. Every
   * method that takes a cell throws {@link IllegalArgumentException} if it is outside.
   */
  interface Builder {
    /** Puts a wall on one side of a cell. It blocks the way in both directions. */
    Builder wall(Cell cell, Direction side);

    /** Fills a cell. */
    Builder solid(Cell cell);

    /** Sets the start. */
    Builder start(Cell cell);

    /** Adds a goal. */
    Builder goal(Cell cell);

    /**
     * Returns the maze as laid out so far.
     *
     * @throws IllegalArgumentException if the start or a goal is solid
     */
    Maze build();
  }
}
