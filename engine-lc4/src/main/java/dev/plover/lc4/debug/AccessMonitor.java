package dev.plover.lc4.debug;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.state.Probe;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stops a machine after each access that hits one of some watchpoints. */
final class AccessMonitor implements StepObserver {
  private record WatchedAccess(int pc, int address, boolean isStore, int before, int after)
      implements Pause.Access {}

  private final Machine runner;
  private final List<Watchpoint> watchpoints;
  private final BitSet stores = new BitSet();
  private final BitSet loads = new BitSet();

  // An observer hears of a store only after it, so the words that may be replaced are kept here.
  private final Map<Integer, Integer> words = new HashMap<>();
  private long knownEdits = -1;
  private @Nullable PauseResult hit;

  AccessMonitor(Machine runner, List<Watchpoint> watchpoints) {
    this.runner = runner;
    this.watchpoints = watchpoints;
    for (Watchpoint watchpoint : watchpoints) {
      stores.or(watchpoint.words());
      if (watchpoint.loadsToo()) {
        loads.or(watchpoint.words());
      }
    }
  }

  /** Makes a probe refuse every access that this must see. */
  void attachTo(Probe probe) {
    probe.watch(stores, Probe.STORES);
    probe.watch(loads, Probe.LOADS);
  }

  /** Reads the watched words again, if the host has changed or restored the machine. */
  void refresh() {
    if (runner.edits() != knownEdits) {
      for (int at = stores.nextSetBit(0); at >= 0; at = stores.nextSetBit(at + 1)) {
        words.put(at, runner.memory(at));
      }
      knownEdits = runner.edits();
    }
  }

  @Override
  public void onStep(Step step) {
    if (step.isStore() ? stores.get(step.address()) : step.isLoad() && loads.get(step.address())) {
      onWatchedAccess(step);
    }
  }

  private void onWatchedAccess(Step step) {
    Integer replaced = step.isStore() ? words.put(step.address(), step.data()) : null;
    List<Breakpoint> hitBy = new ArrayList<>();
    for (Watchpoint watchpoint : watchpoints) {
      if (watchpoint.isHitBy(step.address(), step.isStore(), runner.instructions())) {
        hitBy.add(watchpoint);
      }
    }
    if (!hitBy.isEmpty()) {
      int before = replaced == null ? step.data() : replaced;
      hit =
          PauseResult.at(
              new WatchedAccess(step.pc(), step.address(), step.isStore(), before, step.data()),
              hitBy.stream().filter(found -> found.id() != Watchpoint.UNLISTED).toList());
      step.requestStop();
    }
  }

  /** Returns the hit that stopped the last run, once. */
  @Nullable PauseResult takeHit() {
    PauseResult taken = hit;
    hit = null;
    return taken;
  }
}
