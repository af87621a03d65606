package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.AbstractState.UNKNOWN;

import dev.plover.lc4.machine.CallSetup;

/**
 * A call in progress.
 *
 * @param address that of the call instruction
 * @param framePointer R5 at the call, or {@link AbstractState#UNKNOWN}
 * @param stackPointer R6 at the call, or {@link AbstractState#UNKNOWN}
 * @param since the instruction count at the call, or 0 if that is not known
 */
record CallSite(int address, int framePointer, int stackPointer, long since) {
  /** Returns whether the debugger made this call, so that no instruction is at its address. */
  boolean isInjected() {
    return address + 1 == CallSetup.RETURN_ADDRESS;
  }

  /** Returns whether another backtrace's entry could be this very call. */
  boolean matches(CallSite other) {
    return address == other.address
        && (stackPointer == other.stackPointer
            || stackPointer == UNKNOWN
            || other.stackPointer == UNKNOWN);
  }
}
