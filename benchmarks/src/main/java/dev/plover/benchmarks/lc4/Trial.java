package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;

/** A measurement of speed, which is taken in a fresh JVM with no flags. */
enum Trial {
  INTERPRETER(Engine.INTERPRETER, 1, 1),
  WARM(Engine.JIT, 10_000_000_000L, Trial.LONG_RUN),
  WARM_UP_COUNTED(Engine.JIT, 0, Trial.LONG_RUN),
  WARM_UP_COUNTED_WITH_EXECUTOR(Engine.JIT_WITH_EXECUTOR, 0, Trial.LONG_RUN);

  static final long LONG_RUN = 3_000_000_000L;

  private final Engine engine;
  private final long untimedInstructions;
  private final long timedInstructions;

  /** Both counts are rounded up to whole runs of the workload. */
  Trial(Engine engine, long untimedInstructions, long timedInstructions) {
    this.engine = engine;
    this.untimedInstructions = untimedInstructions;
    this.timedInstructions = timedInstructions;
  }

  /** Takes a trial's name and a workload's, and prints millions of instructions a second. */
  public static void main(String[] args) {
    System.out.println("mips=" + valueOf(args[0]).mips(Workload.named(args[1])));
    System.exit(0);
  }

  private long mips(Workload workload) {
    Lc4Machine loaded = workload.load(engine.builder());
    repeat(workload, loaded, untimedInstructions);
    long start = System.nanoTime();
    long instructions = repeat(workload, loaded, timedInstructions);
    return instructions * 1_000 / (System.nanoTime() - start);
  }

  private static long repeat(Workload workload, Lc4Machine loaded, long atLeast) {
    long done = 0;
    for (; done < atLeast; done += workload.instructions()) {
      workload.runFork(loaded);
    }
    return done;
  }
}
