package dev.plover.maze.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.maze.Cell;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A layout with its start and goals. Immutable. */
public final class Grid {
  /** Stands for the start of a grid that has none. */
  public static final int NO_CELL = -1;

  private final Layout layout;
  private final int start;
  private final CellSet goals;

  /** Makes a grid with no start and no goal. */
  public Grid(Layout layout) {
    this(layout, NO_CELL, new CellSet(new BitSet()));
  }

  private Grid(Layout layout, int start, CellSet goals) {
    this.layout = layout;
    this.start = start;
    this.goals = goals;
  }

  public Grid withStart(int cell) {
    if (cell != NO_CELL) {
      requireFloor("start", cell);
    }
    return new Grid(layout, cell, goals);
  }

  public Grid withGoals(BitSet cells) {
    CellSet chosen = new CellSet(cells);
    chosen.forEach(cell -> requireFloor("goal", cell));
    return new Grid(layout, start, chosen);
  }

  private void requireFloor(String role, int cell) {
    checkArgument(!layout.isSolid(cell), "the %s %s is solid", role, size().cell(cell));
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
    return goals.contains(cell);
  }

  public void forEachGoal(IntConsumer action) {
    goals.forEach(action);
  }

  /** Returns a view of the goals that finds a cell without a scan. */
  public List<Cell> goalCells() {
    return new AbstractList<>() {
      @Override
      public Cell get(int index) {
        return Grid.this.size().cell(goals.get(index));
      }

      @Override
      public int size() {
        return goals.size();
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
        && goals.equals(that.goals)
        && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return Objects.hash(layout, start, goals);
  }
}
