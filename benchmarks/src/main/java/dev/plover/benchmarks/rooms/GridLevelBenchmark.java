package dev.plover.benchmarks.rooms;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.rooms.Rooms;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to generate a level on a grid, beside that for the classic graph of as many rooms. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class GridLevelBenchmark {
  @Param({"100000", "1000000"})
  public int rooms;

  private long seed;

  @Benchmark
  public RoomGraph classic() {
    return generate(Rooms.generator());
  }

  @Benchmark
  public RoomGraph grid() {
    return generate(Rooms.generator().grid(true));
  }

  @Benchmark
  public RoomGraph gridWithoutDeadEnds() {
    return generate(Rooms.generator().grid(true).links(2, 4));
  }

  private RoomGraph generate(RoomGraphGenerator.Builder builder) {
    return builder.rooms(rooms).build().generate(seed++);
  }
}
