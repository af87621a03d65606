package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;
import java.io.ByteArrayOutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Lines of PennSim's trace written into a buffer each second. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class TraceBenchmark {
  private static final int LINES = 200_000;

  private final Lc4Machine loaded = Workload.named("sort").load(Lc4Machine.Backend.JIT);
  private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

  @Benchmark
  @OperationsPerInvocation(LINES)
  public int trace() {
    buffer.reset();
    Lc4Machine machine = loaded.fork();
    machine.addObserver(Lc4.tracer(buffer));
    machine.run(LINES);
    return buffer.size();
  }
}
