package dev.plover.lc4.debug;

import java.util.List;

/**
 * How a machine came to be where it is.
 *
 * @param calls the calls in progress, innermost first
 * @param lastInstruction the address of the last instruction run other than NOP, or -1 if unknown
 */
record Backtrace(List<CallSite> calls, int lastInstruction) {
  /** Returns the calls that the program itself made. */
  List<CallSite> programCalls() {
    return calls.stream().takeWhile(call -> !call.isInjected()).toList();
  }
}
