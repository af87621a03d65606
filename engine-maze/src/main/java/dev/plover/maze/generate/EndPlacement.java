package dev.plover.maze.generate;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Distances;
import dev.plover.api.maze.Maze;
import dev.plover.api.support.SeededRandom;
import java.util.List;

/**
 * Moves the ends of a finished maze apart, as far as its settings ask.
 *
 * @param minDistance the fewest steps between them, or 0 for no demand
 */
record EndPlacement(int minDistance, boolean farthest) {
  static final int MAX_CELLS = 10_000_000;

  Maze apply(Maze maze, boolean perfect, SeededRandom random) {
    if (minDistance == 0 && !farthest) {
      return maze;
    }
    Distances distances = maze.distancesFrom(maze.start().orElseThrow());
    if (farthest || distances.maxSteps() < minDistance) {
      distances = maze.distancesFrom(perfect ? distances.farthest() : Diameter.end(maze));
    } else if (distances.to(maze.goals().get(0)).orElseThrow() >= minDistance) {
      return maze;
    }
    checkArgument(
        distances.maxSteps() >= minDistance,
        "a distance of %s is impossible: in the maze of this seed no two cells are over %s apart;"
            + " try another seed, a larger size, fewer loops or the backtracker",
        minDistance,
        distances.maxSteps());
    Cell goal = farthest ? distances.farthest() : anyFarEnough(distances, random);
    return maze.withStart(distances.nearestFirst().get(0)).withGoals(List.of(goal));
  }

  private Cell anyFarEnough(Distances distances, SeededRandom random) {
    List<Cell> cells = distances.nearestFirst();
    int first = minDistance; // Every smaller distance has a cell.
    while (distances.to(cells.get(first)).orElseThrow() < minDistance) {
      first++;
    }
    return cells.get(first + random.nextInt(cells.size() - first));
  }
}
