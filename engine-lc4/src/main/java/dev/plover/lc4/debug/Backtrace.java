package dev.plover.lc4.debug;

import dev.plover.api.lc4.Stop;
import dev.plover.lc4.machine.Machine;
import java.util.List;

/**
 * How a machine came to be where it is.
 *
 * @param callSites the address of each call in progress, innermost first
 * @param lastInstruction the address of the last instruction run other than NOP, or -1 if unknown
 */
record Backtrace(List<Integer> callSites, int lastInstruction) {
  private static final long REPLAYED = Checkpoints.INTERVAL;

  /**
   * Unwinds a recent state, and watches the calls from there on. The stack may be in ruins by the
   * time that a program faults, but was usually whole a moment before.
   */
  static Backtrace of(Machine machine, History history, Functions functions) {
    long now = machine.instructions();
    long from = Math.max(history.oldest(), now - REPLAYED);
    CallTracker calls = new CallTracker();
    if (from < now) {
      Machine scout = history.scout();
      scout.restore(history.checkpointAtOrBefore(from));
      while (scout.instructions() < from) {
        history.replay(scout, from - scout.instructions());
      }
      scout.addObserver(calls);
      calls.startWith(Unwinder.callSites(scout, functions));
      while (scout.instructions() < now) {
        Stop stop = history.replay(scout, now - scout.instructions());
        boolean hostMovedThePc = scout.pc() != stop.pc();
        if (hostMovedThePc) {
          calls.startWith(Unwinder.callSites(scout, functions));
        }
      }
    }
    List<Integer> sites =
        calls.depth() > 0 ? calls.callSites() : Unwinder.callSites(machine, functions);
    return new Backtrace(sites, calls.lastInstruction());
  }
}
