package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Runs each workload from reset to halt on both back ends, checking every result. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class InstructionLoopBenchmark {
  @Param({"alu", "sieve", "calls", "video", "sort", "queens", "life", "search", "wordle", "interp"})
  public String program;

  @Param public Lc4Machine.Backend backend;

  private Workload workload;
  private Lc4Machine loaded;

  @Setup
  public void load() {
    workload = Workload.named(program);
    loaded = workload.load(backend);
  }

  @Benchmark
  public void run(InstructionCounter counter) {
    workload.runFork(loaded);
    counter.instructions += workload.instructions();
  }
}
