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
   * Unwinds a recent state, and watches the calls from there on. The stack may be corrupt by the
   * time that a program faults, but was usually intact a moment before.
   */
  static Backtrace of(Machine machine, History history, FunctionTable functions) {
    long now = machine.instructions();
    long from = Math.max(history.oldest(), now - REPLAYED);
    CallTracker calls = new CallTracker();
    if (from < now) {
      Machine replica = history.replica();
      replica.restore(history.checkpointAtOrBefore(from));
      while (replica.instructions() < from) {
        history.replay(replica, from - replica.instructions());
      }
      replica.addObserver(calls);
      calls.startWith(Unwinder.callSites(replica, functions));
      while (replica.instructions() < now) {
        Stop stop = history.replay(replica, now - replica.instructions());
        boolean hostMovedThePc = replica.pc() != stop.pc();
        if (hostMovedThePc) {
          calls.startWith(Unwinder.callSites(replica, functions));
        }
      }
    }
    List<Integer> sites =
        calls.depth() > 0 ? calls.callSites() : Unwinder.callSites(machine, functions);
    return new Backtrace(sites, calls.lastInstruction());
  }
}
