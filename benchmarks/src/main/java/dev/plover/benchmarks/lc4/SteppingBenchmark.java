package dev.plover.benchmarks.lc4;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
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
 * The debugger's runs that have a goal or a watchpoint, beside the bare JIT. Each covers the whole
 * of a C workload, whose {@code main} is called from one line of a driver.
 */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
public class SteppingBenchmark {
  /** What {@code plover lc4 sim} runs between looks at the keyboard. */
  private static final long SLICE = 1 << 22;

  /** A word between the programs' data and their stacks. */
  private static final int UNTOUCHED = 0x7000;

  private static final String DRIVER =
      """
      int workload(void);
      int main(void) {
        int checksum = workload();
        return checksum;
      }
      """;

  @Param({"sort", "queens", "life", "search", "wordle", "interp"})
  public String program;

  private Workload workload;
  private Lc4Machine atCall;

  @Setup
  public void load() {
    workload = Workload.named(program);
    String renamed = "#define main workload\n" + Workload.source(program + ".c").text();
    atCall = Lc4.machine().build();
    atCall.load(
        Lc4.linker()
            .compiler(Lc4.compiler().debug(true).optimize(false).build())
            .build()
            .link(Source.of("driver.c", DRIVER), Source.of(program + ".c", renamed)));
    Lc4Debugger debugger = Lc4.debugger(atCall);
    debugger.addBreakpoint("workload");
    debugger.resume().run(SLICE);
    debugger.removeBreakpoint("workload");
    debugger.back(1).run(SLICE);
  }

  @Benchmark
  public void bareMachine(InstructionCounter counter) {
    Lc4Machine machine = atCall.fork();
    Stop stop = machine.run(Long.MAX_VALUE);
    workload.checkResult(machine, stop);
    counter.instructions += stop.instructions();
  }

  @Benchmark
  public void next(InstructionCounter counter) {
    Lc4Debugger debugger = Lc4.debugger(atCall.fork());
    complete(debugger, debugger.next(), counter);
  }

  @Benchmark
  public void nextLine(InstructionCounter counter) {
    Lc4Debugger debugger = Lc4.debugger(atCall.fork());
    complete(debugger, debugger.nextLine(), counter);
  }

  @Benchmark
  public void finish(InstructionCounter counter) {
    Lc4Debugger debugger = Lc4.debugger(atCall.fork());
    debugger.step().run(1);
    complete(debugger, debugger.finish(), counter);
  }

  @Benchmark
  public void watchStores(InstructionCounter counter) {
    watch(/* loadsToo= */ false, counter);
  }

  @Benchmark
  public void watchLoadsAndStores(InstructionCounter counter) {
    watch(/* loadsToo= */ true, counter);
  }

  private void watch(boolean loadsToo, InstructionCounter counter) {
    Lc4Debugger debugger = Lc4.debugger(atCall.fork());
    debugger.addWatchpoint(UNTOUCHED, UNTOUCHED, loadsToo);
    debugger.addBreakpoint("driver.c:4");
    complete(debugger, debugger.resume(), counter);
  }

  /** Runs a motion, and fails unless that took the machine to the end of the workload. */
  private void complete(Lc4Debugger debugger, Motion motion, InstructionCounter counter) {
    Pause pause;
    do {
      pause = motion.run(SLICE);
      counter.instructions += pause.instructions();
    } while (!pause.ended());
    Lc4Machine machine = debugger.machine();
    debugger.removeBreakpoint("driver.c:4");
    workload.checkResult(machine, machine.run(100));
  }
}
