package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Arrays;

/**
 * Eller's algorithm, in O(n) time for n cells. It remembers only which columns of the current row
 * are connected.
 *
 * <p>Each connected set is a circular linked list in column order. Sets cannot cross in a plane, so
 * two adjacent columns are connected exactly when one follows the other in that list.
 */
final class Eller {
  private static final int MAX_COLUMNS = 1_000_000;

  private final int[] next;
  private final int[] previous;

  private Eller(int width) {
    next = new int[width];
    Arrays.setAll(next, column -> column);
    previous = next.clone();
  }

  static void carve(MutableLayout layout, SeededRandom random) {
    Size size = layout.size();
    // A very wide maze is turned on its side, since the lists take eight bytes a column.
    boolean turned = size.width() > MAX_COLUMNS;
    int rows = turned ? size.width() : size.height();
    int columns = turned ? size.height() : size.width();
    int right = turned ? Sides.SOUTH : Sides.EAST;
    int down = turned ? Sides.EAST : Sides.SOUTH;
    int rowStride = size.neighbor(0, down);
    int columnStride = size.neighbor(0, right);

    Eller sets = new Eller(columns);
    for (int row = 0; row < rows; row++) {
      boolean lastRow = row == rows - 1;
      for (int column = 0; column < columns - 1; column++) {
        if (sets.next[column] != column + 1 && (lastRow || random.nextBoolean())) {
          sets.joinWithRight(column);
          layout.open(row * rowStride + column * columnStride, right);
        }
      }
      for (int column = 0; column < columns && !lastRow; column++) {
        // The last member of a set must go down, or the set would be cut off.
        if (sets.next[column] == column || random.nextBoolean()) {
          layout.open(row * rowStride + column * columnStride, down);
        } else {
          sets.isolate(column);
        }
      }
    }
  }

  private void joinWithRight(int column) {
    link(previous[column + 1], next[column]);
    link(column, column + 1);
  }

  private void isolate(int column) {
    link(previous[column], next[column]);
    link(column, column);
  }

  private void link(int from, int to) {
    next[from] = to;
    previous[to] = from;
  }
}
