package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;

/** One of {@link Comparison}'s measurements, which it takes in a fresh JVM with no flags. */
enum Trial {
  INTERPRETER(Lc4Machine.Backend.INTERPRETER, 1, 1),
  WARM(Lc4Machine.Backend.JIT, 10_000_000_000L, 3_000_000_000L),
  WARM_UP_COUNTED(Lc4Machine.Backend.JIT, 0, 3_000_000_000L);

  private final Lc4Machine.Backend backend;
  private final long untimedInstructions;
  private final long timedInstructions;

  /** Both counts are rounded up to whole runs of the workload. */
  Trial(Lc4Machine.Backend backend, long untimedInstructions, long timedInstructions) {
    this.backend = backend;
    this.untimedInstructions = untimedInstructions;
    this.timedInstructions = timedInstructions;
  }

  /** Takes a trial's name and a workload's, and prints millions of instructions a second. */
  public static void main(String[] args) {
    System.out.println("mips=" + valueOf(args[0]).mips(Workload.named(args[1])));
  }

  private long mips(Workload workload) {
    Lc4Machine loaded = workload.load(backend);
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
