package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.Draft;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.Arrays;

/**
 * Eller's algorithm, which remembers only which columns of the present row are connected.
 *
 * <p>Each connected set is a ring in column order. Sets cannot cross in a plane, so two adjacent
 * columns are connected exactly when one follows the other in its ring.
 */
final class Eller {
  private final int[] next;
  private final int[] previous;

  private Eller(int width) {
    next = new int[width];
    Arrays.setAll(next, column -> column);
    previous = next.clone();
  }

  static void carve(Draft draft, SeededRandom random) {
    Size size = draft.size();
    Eller sets = new Eller(size.width());
    for (int row = 0; row < size.height(); row++) {
      boolean lastRow = row == size.height() - 1;
      for (int column = 0; column < size.width() - 1; column++) {
        if (sets.next[column] != column + 1 && (lastRow || random.nextBoolean())) {
          sets.joinWithRight(column);
          draft.open(size.index(row, column), Sides.EAST);
        }
      }
      for (int column = 0; column < size.width() && !lastRow; column++) {
        // The last member of a set must go down, or the set would be cut off.
        if (sets.next[column] == column || random.nextBoolean()) {
          draft.open(size.index(row, column), Sides.SOUTH);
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
