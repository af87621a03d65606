package dev.plover.benchmarks.rooms;

import dev.plover.api.rooms.RoomGraph;
import java.util.concurrent.TimeUnit;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The time that each of the {@link Contestants} takes to generate one graph. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx4g") // Ample, so that JGraphT is not starved.
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class RoomsGenerationBenchmark {
  @Benchmark
  public RoomGraph plover(Contestants contestants) {
    return contestants.plover();
  }

  @Benchmark
  public Graph<Integer, DefaultEdge> jgrapht(Contestants contestants) {
    return contestants.jgrapht();
  }
}
