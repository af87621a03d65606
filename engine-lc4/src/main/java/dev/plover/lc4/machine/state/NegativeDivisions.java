package dev.plover.lc4.machine.state;

import dev.plover.lc4.isa.MemoryMap;
import java.util.Arrays;

/** The DIV instructions that have met a negative operand, which is where C and lcc part ways. */
public final class NegativeDivisions {
  /** A bit for each address. */
  private final long[] met = new long[MemoryMap.SIZE / Long.SIZE];

  /** Notes the operands of the DIV at an address. Only their low 16 bits count. */
  public void note(int pc, int dividend, int divisor) {
    // In this order the processor predicts both tests, however the signs vary.
    if (!contains(pc) && (short) (dividend | divisor) < 0) {
      met[pc >>> 6] |= 1L << pc;
    }
  }

  public boolean contains(int pc) {
    return (met[pc >>> 6] & 1L << pc) != 0;
  }

  public boolean isEmpty() {
    for (long bits : met) {
      if (bits != 0) {
        return false;
      }
    }
    return true;
  }

  public void clear() {
    Arrays.fill(met, 0);
  }

  void copyFrom(NegativeDivisions other) {
    System.arraycopy(other.met, 0, met, 0, met.length);
  }
}
