package dev.plover.maze.grid;

import dev.plover.api.maze.Cell;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A layout with its start and goals. Immutable. */
public final class Grid {
  /** Stands for the start of a grid that has none. */
  public static final int NO_CELL = -1;

  private final Layout layout;
  private final int start;
  private final int[] sortedGoals;

  /** Makes a grid with no start and no goal. */
  public Grid(Layout layout) {
    this(layout, NO_CELL, new int[0]);
  }

  private Grid(Layout layout, int start, int[] sortedGoals) {
    this.layout = layout;
    this.start = start;
    this.sortedGoals = sortedGoals;
  }

  public Grid withStart(int cell) {
    if (cell != NO_CELL) {
      requireFloor("start", cell);
    }
    return new Grid(layout, cell, sortedGoals);
  }

  public Grid withGoals(BitSet cells) {
    int[] goals = new int[cells.cardinality()];
    for (int i = 0, cell = -1; i < goals.length; i++) {
      cell = cells.nextSetBit(cell + 1);
      requireFloor("goal", cell);
      goals[i] = cell;
    }
    return new Grid(layout, start, goals);
  }

  private void requireFloor(String role, int cell) {
    if (layout.isSolid(cell)) {
      throw new IllegalArgumentException("the " + role + " " + size().cell(cell) + " is solid");
    }
  }

  public Layout layout() {
    return layout;
  }

  public Size size() {
    return layout.size();
  }

  /** Returns the start, or {@link #NO_CELL}. */
  public int start() {
    return start;
  }

  public boolean isGoal(int cell) {
    return Arrays.binarySearch(sortedGoals, cell) >= 0;
  }

  public IntStream goals() {
    return Arrays.stream(sortedGoals);
  }

  /** Returns a view of the goals that finds a cell without a scan. */
  public List<Cell> goalCells() {
    return new AbstractList<>() {
      @Override
      public Cell get(int index) {
        return Grid.this.size().cell(sortedGoals[index]);
      }

      @Override
      public int size() {
        return sortedGoals.length;
      }

      @Override
      public boolean contains(@Nullable Object other) {
        Size size = Grid.this.size();
        return other instanceof Cell cell
            && size.contains(cell)
            && isGoal(size.index(cell.row(), cell.column()));
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid that
        && start == that.start
        && Arrays.equals(sortedGoals, that.sortedGoals)
        && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return Objects.hash(layout, start, Arrays.hashCode(sortedGoals));
  }
}
