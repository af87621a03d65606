package dev.plover.samples.embedding;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.Route;
import dev.plover.api.maze.WalkReport;
import dev.plover.maze.Mazes;

/** Generates a maze, draws its solution, and has the guide find the tapestry without seeing it. */
public final class MazeExample {
  private MazeExample() {}

  public static void main(String[] args) {
    Maze maze = Mazes.generator(12, 6).algorithm(MazeAlgorithm.WILSON).build().generate(42L);
    Route route = maze.shortestRoute().orElseThrow();
    System.out.print(maze.toText(route));
    System.out.println("The shortest route takes " + route.steps() + " steps.");

    WalkReport walk = Mazes.guide(Mazes.mapping()).lead(Mazes.walker(maze));
    System.out.println("Found: " + walk.found() + ", after " + walk.questions() + " questions.");
  }
}
