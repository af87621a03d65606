package dev.plover.api.maze;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.ListView;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * The number of steps from one cell of a maze to every other, for placing things in it. Immutable.
 *
 * <p>They are found by breadth-first search, in O(n) time and 8 bytes for each of n cells.
 *
 * @since 0.2.0
 */
public final class Distances {
  private static final int MAX_CELLS = 25_000_000;
  private static final int UNREACHED = -1;

  private final Maze maze;
  private final int[] steps;

  /** The cells in the order that they were reached. Only the first {@link #reached} count. */
  private final int[] order;

  private final int reached;

  Distances(Maze maze, Cell origin) {
    checkArgument(!maze.isSolid(origin), "the cell %s is solid", origin);
    if ((long) maze.width() * maze.height() > MAX_CELLS) {
      throw CommonCode.TOO_LARGE.exception(
          maze.toString(), "the maze is over the limit of 25 million cells for distances");
    }
    this.maze = maze;
    steps = new int[maze.width() * maze.height()];
    order = new int[steps.length];
    Arrays.fill(steps, UNREACHED);
    steps[index(origin)] = 0;
    order[0] = index(origin);
    Direction[] directions = Direction.values();
    int count = 1;
    for (int next = 0; next < count; next++) {
      Interrupts.check();
      Cell cell = cell(order[next]);
      for (Direction way : directions) {
        int neighbor = index(cell.neighbor(way));
        if (maze.isOpen(cell, way) && steps[neighbor] == UNREACHED) {
          steps[neighbor] = steps[order[next]] + 1;
          order[count++] = neighbor;
        }
      }
    }
    reached = count;
  }

  /**
   * Returns the fewest steps to a cell, or empty if it cannot be reached.
   *
   * @throws IllegalArgumentException if the cell is outside the maze
   */
  public OptionalInt to(Cell cell) {
    checkArgument(maze.contains(cell), "the cell %s is outside the maze", cell);
    int found = steps[index(cell)];
    return found == UNREACHED ? OptionalInt.empty() : OptionalInt.of(found);
  }

  /** Returns every cell that can be reached, nearest first, beginning with the origin. */
  public List<Cell> nearestFirst() {
    return new ListView<>(reached, rank -> cell(order[rank]));
  }

  /** Returns the cell that takes the most steps to reach, or one of them if several do. */
  public Cell farthest() {
    return cell(order[reached - 1]);
  }

  /** Returns the steps to {@link #farthest}. */
  public int maxSteps() {
    return steps[order[reached - 1]];
  }

  private int index(Cell cell) {
    return cell.row() * maze.width() + cell.column();
  }

  private Cell cell(int index) {
    return new Cell(index / maze.width(), index % maze.width());
  }
}
