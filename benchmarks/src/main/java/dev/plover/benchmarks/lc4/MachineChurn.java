package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.benchmarks.LiveHeap;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;

/** Makes and drops 100,000 machines, each of which translates code, and prints what stays. */
public final class MachineChurn {
  private static final int ROUNDS = 10;
  private static final int MACHINES_PER_ROUND = 10_000;
  private static final int ENOUGH_TO_TRANSLATE = 200_000;

  private MachineChurn() {}

  public static void main(String[] args) {
    Workload workload = Workload.named("alu");
    ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    System.out.println("machines  heap KiB  non-heap KiB  classes loaded  classes unloaded");
    for (int round = 1; round <= ROUNDS; round++) {
      for (int i = 0; i < MACHINES_PER_ROUND; i++) {
        workload.load(Lc4Machine.Backend.JIT).run(ENOUGH_TO_TRANSLATE);
      }
      System.out.printf(
          "%8d  %8d  %12d  %14d  %16d%n",
          round * MACHINES_PER_ROUND,
          LiveHeap.bytes() >> 10,
          ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getUsed() >> 10,
          classes.getLoadedClassCount(),
          classes.getUnloadedClassCount());
    }
  }
}
