package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set of watched addresses. */
final class Watchpoints {
  private record WatchedAccess(int pc, int address, boolean isStore, int before, int after)
      implements Pause.Access {}

  private final BitSet stores = new BitSet();
  private final BitSet loads = new BitSet();

  void add(int first, int last, boolean loadsToo) {
    stores.set(first, last + 1);
    loads.set(first, last + 1, loadsToo);
  }

  void remove(int first, int last) {
    stores.clear(first, last + 1);
    loads.clear(first, last + 1);
  }

  boolean isEmpty() {
    return stores.isEmpty();
  }

  BitSet addresses() {
    return (BitSet) stores.clone();
  }

  /** Stops a machine at each watched access. */
  final class AccessMonitor implements StepObserver {
    // An observer hears of a store only after it, so the words that may be replaced are kept here.
    private final Map<Integer, Integer> words = new HashMap<>();
    private final Lc4Machine runner;
    private long knownEdits = -1;
    private Pause.@Nullable Access seen;

    AccessMonitor(Lc4Machine runner) {
      this.runner = runner;
    }

    /** Reads the watched words again, if the machine's count of edits has moved. */
    void refresh(long edits) {
      if (edits != knownEdits) {
        for (int at = stores.nextSetBit(0); at >= 0; at = stores.nextSetBit(at + 1)) {
          words.put(at, runner.memory(at));
        }
        knownEdits = edits;
      }
    }

    @Override
    public void onStep(Step step) {
      if (step.isStore()
          ? stores.get(step.address())
          : step.isLoad() && loads.get(step.address())) {
        Integer replaced = step.isStore() ? words.put(step.address(), step.data()) : null;
        int before = replaced == null ? step.data() : replaced;
        seen = new WatchedAccess(step.pc(), step.address(), step.isStore(), before, step.data());
        step.requestStop();
      }
    }

    /** Returns the access that stopped the last run, once. */
    Pause.@Nullable Access take() {
      Pause.Access access = seen;
      seen = null;
      return access;
    }
  }
}
