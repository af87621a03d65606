package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.util.List;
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
 * A checked run beside the plain interpreter's run of the same instructions. An object file gets
 * the checks that need no help from the compiler. A C file is built for checking, and gets them
 * all.
 */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class CheckBenchmark {
  /** The start of each workload. The whole of one takes longer than an iteration does. */
  private static final long INSTRUCTIONS = 20_000_000;

  @Param({
    "alu.obj", "sieve.obj", "calls.obj", "video.obj", "queens.obj", "interp.obj",
    "sort.c", "queens.c", "life.c", "search.c", "wordle.c", "interp.c"
  })
  public String file;

  @Param({"false", "true"})
  public boolean isChecked;

  private Lc4Machine loaded;

  @Setup
  public void load() {

    loaded = Lc4.machine().backend(Lc4Machine.Backend.INTERPRETER).check(isChecked).build();
    programs().forEach(loaded::load);
  }

  private List<Program> programs() {
    if (file.endsWith(".c")) {
      Linker linker = Lc4.linker().compiler(Lc4.compiler().checked(true).build()).build();
      return List.of(linker.link(Workload.source(file)));
    }
    return List.of(
        Lc4.read(Workload.BOOT, Workload.resource(Workload.BOOT)),
        Lc4.read(file, Workload.resource(file)));
  }

  @Benchmark
  public void run(InstructionCounter counter) {
    Stop stop = loaded.fork().run(INSTRUCTIONS);
    if (stop.reason() != Stop.Reason.BUDGET_SPENT) {
      throw new IllegalStateException(file + " stopped early: " + stop);
    }
    counter.instructions += stop.instructions();
  }
}
