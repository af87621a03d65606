package dev.plover.benchmarks.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.maze.Mazes;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/**
 * A maze whose goal is the cell furthest from its start, so that a search must visit every cell
 * that it is credited with.
 *
 * @param steps the goal's distance, which each solver's answer is checked against
 */
record HardestMaze(Maze maze, int steps) {
  private record Visit(Cell cell, Cell cameFrom, int steps) {}

  static HardestMaze ofSide(int side) {
    Maze maze = Mazes.generator(side, side).build().generate(42L);
    Cell start = maze.start().orElseThrow();
    Visit last = new Visit(start, start, 0);
    // The maze has no loops, so not turning back is enough to visit each cell once.
    for (Queue<Visit> queue = new ArrayDeque<>(List.of(last)); !queue.isEmpty(); ) {
      last = queue.remove();
      for (Direction way : Direction.values()) {
        Cell next = last.cell().neighbor(way);
        if (maze.isOpen(last.cell(), way) && !next.equals(last.cameFrom())) {
          queue.add(new Visit(next, last.cell(), last.steps() + 1));
        }
      }
    }
    return new HardestMaze(maze.withGoals(List.of(last.cell())), last.steps());
  }

  /** Checks a solver's answer, and credits it with the maze's cells. */
  int verify(int answer, CellCounter counter) {
    if (answer != steps) {
      throw new IllegalStateException("expected " + steps + " steps, but got " + answer);
    }
    counter.cells += (long) maze.width() * maze.height();
    return answer;
  }
}
