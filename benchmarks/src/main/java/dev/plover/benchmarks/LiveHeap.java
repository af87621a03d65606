package dev.plover.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;

/**
 * Weighs what is reachable. For an exact figure, fork with {@code -XX:+UseSerialGC
 * -XX:MarkSweepDeadRatio=0 -XX:-UseTLAB}, so that no dead or reserved space is counted.
 */
public final class LiveHeap {
  private LiveHeap() {}

  /** Collects the garbage, and returns the bytes still in use. */
  public static long bytes() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
