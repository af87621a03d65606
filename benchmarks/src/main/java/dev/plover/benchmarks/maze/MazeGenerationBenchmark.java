package dev.plover.benchmarks.maze;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.maze.Mazes;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Generates square mazes. Each side in turn has ten times the cells of the one before. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 2)
public class MazeGenerationBenchmark {
  @Param({"632", "2000", "6325"})
  public int side;

  /** Name others with {@code -p algorithm=WILSON,PRIM}. */
  @Param("BACKTRACKER")
  public MazeAlgorithm algorithm;

  private long seed;

  @Benchmark
  public Maze generate(CellCounter counter) {
    counter.cells += (long) side * side;
    return Mazes.generator(side, side).algorithm(algorithm).build().generate(seed++);
  }
}
