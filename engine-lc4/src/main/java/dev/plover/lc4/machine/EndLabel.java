package dev.plover.lc4.machine;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.DebugInfo;

/**
 * When a machine halts at the label END of the course's user_start.asm. That start-up code has no
 * halt after its call of main. It counts on a script's breakpoint at END, and without one runs on
 * into whatever function comes next.
 */
enum EndLabel {
  /** Never, as in PennSim. */
  IGNORED,
  /** Only if no instruction follows before the place where the next function could start. */
  HALTS_IF_LAST,
  HALTS;

  static final int NONE = -1;

  /** Returns the address at which to halt, or {@link #NONE}. */
  int address(Machine machine) {
    DebugInfo loaded = machine.debugInfo();
    if (this == IGNORED || !loaded.hasSymbol("USER_START") || !loaded.hasSymbol("END")) {
      return NONE;
    }
    int end = loaded.addressOf("END").orElseThrow();
    int last = this == HALTS ? end : end | (MemoryMap.FUNCTION_ALIGNMENT - 1);
    for (int address = end; address <= last; address++) {
      if (machine.memory(address) != 0) {
        return NONE;
      }
    }
    return end;
  }
}
