package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.lc4.Lc4;
import java.io.OutputStream;
import java.util.Optional;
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

/**
 * The simulator's {@code continue}, with a breakpoint set and the record for running backwards
 * kept, beside the bare JIT. The breakpoint is on each workload's last instruction.
 */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
// A virtual machine can stall on the first touch of each page of a growing heap, which a host pays
// once and a short benchmark would count again and again.
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 10, time = 1)
public class ContinueBenchmark {
  private static final int HALT_TRAP = 0x8025;

  /** What {@code plover lc4 sim} runs between looks at the keyboard. */
  private static final long SLICE = 1 << 22;

  @Param({"alu", "sieve", "calls", "video", "sort", "queens", "life", "search", "wordle", "interp"})
  public String program;

  private Workload workload;
  private Lc4Machine loaded;
  private int lastInstruction;

  @Setup
  public void load() {
    workload = Workload.named(program);
    loaded = workload.load(Lc4Machine.Backend.JIT);
    Lc4Machine trial = workload.load(Lc4Machine.Backend.INTERPRETER);
    trial.addBreakpoint(HALT_TRAP);
    trial.run(Long.MAX_VALUE);
    lastInstruction = trial.register(7) - 1;
  }

  @Benchmark
  public void bareMachine(InstructionCounter counter) {
    workload.runFork(loaded);
    counter.instructions += workload.instructions();
  }

  @Benchmark
  public void continueToBreakpoint(InstructionCounter counter) {
    Lc4Machine machine = loaded.fork();
    try (Lc4Simulator simulator = Lc4.simulator(new NoFiles()).machine(machine).build()) {
      simulator.submit("break set " + lastInstruction);
      simulator.submit("continue");
      simulator.submit("check PC " + lastInstruction);
      simulator.submit("check R0 " + workload.checksum());
      Lc4Simulator.Status status;
      do {
        status = simulator.run(SLICE);
      } while (status == Lc4Simulator.Status.RUNNING);
      if (simulator.failures() > 0) {
        throw new IllegalStateException(program + " did not reach its breakpoint and checksum");
      }
    }
    counter.instructions += machine.instructions();
  }

  private static final class NoFiles implements SimulatorFiles {
    @Override
    public Optional<byte[]> read(String name) {
      return Optional.empty();
    }

    @Override
    public OutputStream create(String name) {
      return OutputStream.nullOutputStream();
    }
  }
}
