package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Recursive division, in O(n) time for n cells: splits a chamber with a wall that has one gap, then
 * splits both halves, down to single cells. The layout starts with every wall up, so only the gaps
 * need making.
 */
final class RecursiveDivision {
  private record Chamber(int top, int left, int width, int height) {}

  private RecursiveDivision() {}

  static void carve(MutableLayout layout, SeededRandom random) {
    Size size = layout.size();
    Deque<Chamber> chambers = new ArrayDeque<>();
    chambers.push(new Chamber(0, 0, size.width(), size.height()));
    while (!chambers.isEmpty()) {
      Chamber chamber = chambers.pop();
      int top = chamber.top();
      int left = chamber.left();
      int width = chamber.width();
      int height = chamber.height();
      if (width == 1 && height == 1) {
        continue;
      }
      if (width == height ? random.nextBoolean() : width > height) {
        int cut = 1 + random.nextInt(width - 1);
        layout.open(size.index(top + random.nextInt(height), left + cut), Sides.WEST);
        chambers.push(new Chamber(top, left, cut, height));
        chambers.push(new Chamber(top, left + cut, width - cut, height));
      } else {
        int cut = 1 + random.nextInt(height - 1);
        layout.open(size.index(top + cut, left + random.nextInt(width)), Sides.NORTH);
        chambers.push(new Chamber(top, left, width, cut));
        chambers.push(new Chamber(top + cut, left, width, height - cut));
      }
    }
  }
}
