package dev.plover.benchmarks.rooms;

import dev.plover.benchmarks.LiveHeap;
import java.util.Arrays;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Weighs the graphs of the {@link Contestants}: the live heap with them, less that without. */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"})
@Warmup(iterations = 1)
@Measurement(iterations = 1) // JMH adds up an event counter over the iterations.
public class RoomsMemoryBenchmark {
  /** One small graph would be lost in the heap's own movement, so many are weighed together. */
  private static final int WEIGHED_ROOMS = 200_000;

  /** The result that matters; the time includes the collections and means nothing. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Weight {
    public double bytesPerRoom;
  }

  @Benchmark
  public Object[] plover(Contestants contestants, Weight weight) {
    return weigh(contestants::plover, contestants.rooms, weight);
  }

  @Benchmark
  public Object[] jgrapht(Contestants contestants, Weight weight) {
    return weigh(contestants::jgrapht, contestants.rooms, weight);
  }

  private static Object[] weigh(Supplier<Object> generator, int rooms, Weight weight) {
    Object[] graphs = new Object[Math.max(1, WEIGHED_ROOMS / rooms)];
    long before = LiveHeap.bytes();
    Arrays.setAll(graphs, i -> generator.get());
    weight.bytesPerRoom = (double) (LiveHeap.bytes() - before) / graphs.length / rooms;
    return graphs;
  }
}
