package dev.plover.lc4.machine.interpreter;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;

import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.machine.state.HardwareOptions;

/**
 * Takes {@link FastLoop} down each of its paths, on a machine of no account, while HotSpot is
 * profiling it. HotSpot leaves out the paths that it has not seen taken, and would otherwise
 * compile the loop again for each new kind of instruction that a program came to: four to six times
 * in its first tenth of a second. It also compiles a method that is called often sooner than one
 * that loops.
 */
final class LoopTraining {
  /** As addresses, one in each kind of memory; as conditions, each sign. */
  private static final int[] VALUES = {0, USER_DATA, OS_DATA, DEVICES};

  private static final int[] NO_OPERATIONS = new int[2];

  private final Cpu cpu = new Cpu(new HardwareOptions(false, false, false));

  void runOnce() {
    for (int value : VALUES) {
      for (int kind = 0; kind < Operations.KINDS; kind++) {
        run(kind, value, /* privileged= */ true);
        if (kind == Operations.LDR
            || kind == Operations.STR
            || kind == Operations.JSRR
            || kind == Operations.JMPR) {
          run(kind, value, /* privileged= */ false);
        }
      }
    }
  }

  /** Runs an operation whose operands are all R0 or zero. */
  private void run(int kind, int value, boolean privileged) {
    cpu.pc = 0;
    cpu.r0 = value;
    cpu.r7 = value;
    cpu.condition = (short) value;
    cpu.privileged = privileged;
    FastLoop.run(cpu, NO_OPERATIONS, kind, 2);
  }
}
