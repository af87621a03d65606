package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import com.google.common.collect.Lists;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.api.lc4.Stop;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the calls in progress by unwinding a recent state and watching a replay from there on. The
 * stack may be corrupt by the time that a program faults, but was usually intact a moment before.
 *
 * <p>The replica is kept, so that a backtrace after a short step costs only that step.
 */
final class Backtracer implements StepObserver {
  private static final long MAX_REPLAYED = Checkpoints.INTERVAL;

  private final History history;
  private final FunctionTable functions;
  private final long revision;
  private final Machine replica;
  private CallTracker tracker = new CallTracker(List.of());

  /** What is known of each call in the tracker, outermost first. */
  private final List<CallSite> calls = new ArrayList<>();

  /** Prepares for the backtrace at an instruction count in the record. */
  Backtracer(History history, FunctionTable functions, long count) {
    this.history = history;
    this.functions = functions;
    this.revision = history.revision();
    this.replica = history.replica();
    long from = Math.max(history.oldest(), count - MAX_REPLAYED);
    replica.restore(history.checkpointAtOrBefore(from));
    while (replica.instructions() < from) {
      replayTowards(from);
    }
    replica.addObserver(this);
    unwind();
  }

  /** Returns whether going on to a count is possible, and no slower than starting afresh. */
  boolean canReach(long count) {
    long distance = count - replica.instructions();
    return revision == history.revision()
        && replica.instructions() >= history.oldest()
        && distance >= 0
        && distance <= MAX_REPLAYED;
  }

  Backtrace at(long count) {
    while (replica.instructions() < count) {
      Stop stop = replayTowards(count);
      boolean hostMovedThePc = replica.pc() != stop.pc();
      if (hostMovedThePc) {
        unwind();
      }
    }
    return new Backtrace(
        calls.isEmpty() ? Unwinder.calls(replica, functions) : List.copyOf(Lists.reverse(calls)),
        tracker.lastInstruction());
  }

  @Override
  public void onStep(Step step) {
    tracker.onStep(step);
    while (calls.size() > tracker.depth()) {
      calls.remove(calls.size() - 1);
    }
    if (calls.size() < tracker.depth()) {
      calls.add(
          new CallSite(
              step.pc(),
              replica.register(FRAME_POINTER),
              replica.register(STACK_POINTER),
              replica.instructions()));
    }
  }

  private Stop replayTowards(long count) {
    Interrupts.check();
    return history.replay(replica, Math.min(count - replica.instructions(), History.REPLAY_SLICE));
  }

  private void unwind() {
    List<CallSite> found = Unwinder.calls(replica, functions);
    tracker = new CallTracker(found);
    calls.clear();
    calls.addAll(Lists.reverse(found));
  }
}
