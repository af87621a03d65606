package dev.plover.lc4.machine.state;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a running program can change. The fields are public because translated code reads
 * and writes them directly.
 */
public final class Cpu {
  public static final int N = 4;
  public static final int Z = 2;
  public static final int P = 1;

  private static final int PRIVILEGE_BIT = 0x8000;
  private static final int SPARE_BITS = 0x7FF8;

  /**
   * Added to irregular flags in {@link #condition}. It is far above any difference of two words, so
   * no instruction can produce it.
   */
  private static final int IRREGULAR_FLAGS = 1 << 30;

  // Only the low 16 bits of a register count: masking on use is cheaper than on every write.
  public int r0;
  public int r1;
  public int r2;
  public int r3;
  public int r4;
  public int r5;
  public int r6;
  public int r7;

  /** The last result, whose sign stands for N, Z or P unless {@link #hasIrregularFlags}. */
  public int condition;

  public int pc = MemoryMap.BOOT;
  public boolean privileged = true;

  /** Counts down by one for each instruction, towards {@link #fuelRunsOutAt}. */
  public long fuel;

  /** The instruction count at which {@link #fuel} is zero. */
  public long fuelRunsOutAt;

  /** The instruction count at which the present run's budget is spent. */
  public long runEndsAt;

  /** Why the present run must end, once something other than its budget has ended it. */
  public Stop.@Nullable Reason stop;

  public @Nullable Fault fault;
  public @Nullable Finding finding;

  /** What the debugger looks out for in the present run. Only code made for a probe reads it. */
  public @Nullable Probe probe;

  public final Memory memory;
  public final Devices devices;
  public final NegativeDivisions negativeDivisions = new NegativeDivisions();

  /** The interpreter's copy of the registers, which it needs to index; sign-extended. */
  public final int[] indexedRegisters = new int[8];

  private int sparePsrBits;

  /** Makes the state after a reset. */
  public Cpu(HardwareOptions hardware) {
    memory = new Memory();
    devices = new Devices(memory, hardware);
  }

  /** Makes an independent copy, without the original's console and clock. */
  public Cpu(Cpu original, HardwareOptions hardware) {
    memory = new Memory(original.memory);
    devices = new Devices(original.devices, memory, hardware);
    for (int number = 0; number < 8; number++) {
      setRegister(number, original.register(number));
    }
    negativeDivisions.copyFrom(original.negativeDivisions);
    pc = original.pc;
    setPsr(original.psr());
    fuelRunsOutAt = original.instructions();
  }

  public long instructions() {
    return fuelRunsOutAt - fuel;
  }

  /** Returns how many more instructions the present run may execute. */
  public long budgetLeft() {
    return runEndsAt - instructions();
  }

  public boolean isRunning() {
    return stop == null && budgetLeft() > 0;
  }

  /** Sets the fuel without changing the instruction count. */
  public void refuel(long amount) {
    fuelRunsOutAt = instructions() + amount;
    fuel = amount;
  }

  public int register(int number) {
    return 0xFFFF
        & switch (number) {
          case 0 -> r0;
          case 1 -> r1;
          case 2 -> r2;
          case 3 -> r3;
          case 4 -> r4;
          case 5 -> r5;
          case 6 -> r6;
          case 7 -> r7;
          default -> throw noSuchRegister(number);
        };
  }

  public void setRegister(int number, int word) {
    switch (number) {
      case 0 -> r0 = word;
      case 1 -> r1 = word;
      case 2 -> r2 = word;
      case 3 -> r3 = word;
      case 4 -> r4 = word;
      case 5 -> r5 = word;
      case 6 -> r6 = word;
      case 7 -> r7 = word;
      default -> throw noSuchRegister(number);
    }
  }

  /** Returns whether the host has set no flag or several, which no sign can stand for. */
  public boolean hasIrregularFlags() {
    return condition >= IRREGULAR_FLAGS;
  }

  public int nzp() {
    if (hasIrregularFlags()) {
      return condition - IRREGULAR_FLAGS;
    }
    return condition < 0 ? N : condition == 0 ? Z : P;
  }

  public int psr() {
    return (privileged ? PRIVILEGE_BIT : 0) | sparePsrBits | nzp();
  }

  public void setPsr(int word) {
    privileged = (word & PRIVILEGE_BIT) != 0;
    sparePsrBits = word & SPARE_BITS;
    int flags = word & (N | Z | P);
    condition =
        switch (flags) {
          case N -> -1;
          case Z -> 0;
          case P -> 1;
          default -> IRREGULAR_FLAGS + flags;
        };
  }

  private static IllegalArgumentException noSuchRegister(int number) {
    return new IllegalArgumentException("there is no register " + number + "; they are 0 to 7");
  }
}
