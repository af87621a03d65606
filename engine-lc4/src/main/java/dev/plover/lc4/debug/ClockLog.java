package dev.plover.lc4.debug;

import dev.plover.lc4.machine.state.Clock;
import java.util.Arrays;

/** Reads a host's clock, and gives the same readings again to a replay. Stores only changes. */
final class ClockLog implements Clock {
  private final Clock source;
  private long[] counts = new long[64];
  private long[] readings = new long[64];
  private int size;
  private long recordedThrough = -1;

  ClockLog(Clock source) {
    this.source = source;
  }

  @Override
  public long millis(long instructions) {
    if (size > 0 && instructions <= recordedThrough) {
      return readings[Math.max(0, indexAt(instructions))];
    }
    long reading = source.millis(instructions);
    if (size == 0 || reading != readings[size - 1]) {
      if (size == counts.length) {
        counts = Arrays.copyOf(counts, 2 * size);
        readings = Arrays.copyOf(readings, 2 * size);
      }
      counts[size] = instructions;
      readings[size++] = reading;
    }
    recordedThrough = instructions;
    return reading;
  }

  int size() {
    return size;
  }

  void forgetAfter(long instructions) {
    size = indexAt(instructions) + 1;
    recordedThrough = Math.min(recordedThrough, instructions);
  }

  void forgetBefore(long instructions) {
    int first = Math.max(0, indexAt(instructions));
    size -= first;
    System.arraycopy(counts, first, counts, 0, size);
    System.arraycopy(readings, first, readings, 0, size);
  }

  /** Returns the index of the reading in force at an instruction count, or -1. */
  private int indexAt(long instructions) {
    int found = Arrays.binarySearch(counts, 0, size, instructions);
    return found >= 0 ? found : -found - 2;
  }
}
