package dev.plover.benchmarks.lc4;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What a grader pays for each test of one loaded program. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
// A virtual machine can stall on the first touch of each page of a growing heap, which a host pays
// once and a short benchmark would count again and again.
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ForkBenchmark {
  private final Lc4Machine loaded = Workload.named("wordle").load(Lc4Machine.Backend.JIT);

  @Benchmark
  public Lc4Machine fork() {
    return loaded.fork();
  }

  /** Runs at the JIT's speed only because forks share what any of them has translated. */
  @Benchmark
  public Stop forkAndRun100k() {
    return loaded.fork().run(100_000);
  }

  @Benchmark
  public Snapshot snapshot() {
    return loaded.snapshot();
  }
}
