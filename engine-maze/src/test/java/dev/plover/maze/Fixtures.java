package dev.plover.maze;

import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiPredicate;

/** Mazes for tests, and a plain search to check the engine against. */
final class Fixtures {
  private Fixtures() {}

  static Maze read(String text) {
    return Mazes.read(Source.of("maze", text));
  }

  static List<Cell> cells(Maze maze) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < maze.width() * maze.height(); i++) {
      cells.add(new Cell(i / maze.width(), i % maze.width()));
    }
    return cells;
  }

  /** Returns a small maze that may have loops, sealed parts, solid cells and up to three goals. */
  static Maze scattered(long seed, boolean thinWalls) {
    Random random = new Random(seed);
    int width = 1 + random.nextInt(9);
    int height = 1 + random.nextInt(9);
    Maze.Builder builder = Mazes.builder(width, height);
    Cell start = new Cell(random.nextInt(height), random.nextInt(width));
    int goals = 0;
    for (Cell cell : cells(builder.start(start).build())) {
      if (thinWalls) {
        builder.wall(cell, Direction.NORTH.turn(random.nextInt(4)));
      }
      if (cell.equals(start)) {
        continue;
      }
      if (!thinWalls && random.nextInt(4) == 0) {
        builder.solid(cell);
      } else if (random.nextInt(20) == 0 && goals++ < 3) {
        builder.goal(cell);
      }
    }
    return builder.build();
  }

  static Map<Cell, Integer> distances(Cell from, BiPredicate<Cell, Direction> isOpen) {
    Map<Cell, Integer> distances = new HashMap<>(Map.of(from, 0));
    for (Queue<Cell> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
      Cell cell = queue.remove();
      for (Direction way : Direction.values()) {
        if (isOpen.test(cell, way)
            && distances.putIfAbsent(cell.neighbor(way), distances.get(cell) + 1) == null) {
          queue.add(cell.neighbor(way));
        }
      }
    }
    return distances;
  }
}
