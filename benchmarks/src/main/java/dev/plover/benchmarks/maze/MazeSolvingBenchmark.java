package dev.plover.benchmarks.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Finds the longest route from the start of a maze. Building the maze or graph is not timed. */
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 2)
public class MazeSolvingBenchmark {
  /** Each side in turn has ten times the cells of the one before. */
  @State(Scope.Benchmark)
  public static class AsMaze {
    @Param({"632", "2000", "6325"})
    public int side;

    private HardestMaze problem;

    @Setup
    public void generate() {
      problem = HardestMaze.ofSide(side);
    }
  }

  /** The same mazes, but for the largest, whose graph would take tens of gigabytes. */
  @State(Scope.Benchmark)
  public static class AsGraph {
    @Param({"632", "2000"})
    public int side;

    private final Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    private HardestMaze problem;

    @Setup
    public void generate() {
      problem = HardestMaze.ofSide(side);
      for (int vertex = 0; vertex < side * side; vertex++) {
        graph.addVertex(vertex);
        Cell cell = new Cell(vertex / side, vertex % side);
        for (Direction way : List.of(Direction.NORTH, Direction.WEST)) {
          if (problem.maze().isOpen(cell, way)) {
            graph.addEdge(vertex, vertex(cell.neighbor(way)));
          }
        }
      }
    }

    private int vertex(Cell cell) {
      return cell.row() * side + cell.column();
    }
  }

  @Benchmark
  public int plover(AsMaze state, CellCounter counter) {
    int steps = state.problem.maze().shortestRoute().orElseThrow().steps();
    return state.problem.verify(steps, counter);
  }

  @Benchmark
  @Fork(value = 1, jvmArgsAppend = "-Xmx4g")
  public int jgrapht(AsGraph state, CellCounter counter) {
    Maze maze = state.problem.maze();
    int start = state.vertex(maze.start().orElseThrow());
    int goal = state.vertex(maze.goals().get(0));
    int steps = BFSShortestPath.findPathBetween(state.graph, start, goal).getLength();
    return state.problem.verify(steps, counter);
  }
}
