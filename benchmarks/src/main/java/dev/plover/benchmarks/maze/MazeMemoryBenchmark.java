package dev.plover.benchmarks.maze;

import dev.plover.api.maze.Maze;
import dev.plover.benchmarks.LiveHeap;
import dev.plover.maze.Mazes;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Weighs a 2,000 by 2,000 maze: the live heap with it, less the live heap without. The serial
 * collector is made to compact fully, so that no dead space is counted.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"})
@Warmup(iterations = 1)
@Measurement(iterations = 1) // JMH adds up an event counter over the iterations.
public class MazeMemoryBenchmark {
  private static final int SIDE = 2_000;

  /** The result that matters; the time includes the collections and means nothing. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Weight {
    public double bytesPerCell;
  }

  @Benchmark
  public Maze store(Weight weight) {
    long before = LiveHeap.bytes();
    Maze maze = Mazes.generator(SIDE, SIDE).build().generate(42L);
    weight.bytesPerCell = (double) (LiveHeap.bytes() - before) / (SIDE * SIDE);
    return maze;
  }
}
