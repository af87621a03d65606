package dev.plover.benchmarks.maze;

import dev.plover.api.Source;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.maze.Mazes;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reads each format at one size and at ten times that. Add {@code -prof gc} for the memory. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class MazeReadingBenchmark {
  @Param({"MICROMOUSE", "MMS_NUM", "GRID", "MOVING_AI"})
  public MazeFormat format;

  @Param({"316", "1000"})
  public int side;

  private Source source;

  @Setup
  public void write() {
    source = Source.of("maze", Mazes.generator(side, side).build().generate(42L).toText(format));
  }

  @Benchmark
  public Maze read(CellCounter counter) {
    Maze maze = Mazes.read(source);
    counter.cells += (long) maze.width() * maze.height();
    return maze;
  }
}
