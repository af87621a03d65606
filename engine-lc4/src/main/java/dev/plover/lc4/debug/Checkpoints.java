package dev.plover.lc4.debug;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.machine.Checkpoint;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The states that a replay can start from, by instruction count. They are thinned exponentially, as
 * in Boothe's bidirectional debugger: dense near the one added last and sparse far from it, so that
 * a fixed number serves a run of any length.
 */
final class Checkpoints {
  /** The instructions between neighbors at their densest. */
  static final long INTERVAL = 1 << 22;

  /** Room for 64 of an unchecked machine. A checked one's are larger, so it keeps fewer. */
  private static final int MAX_PERIODIC_BYTES = 6 << 20;

  private static final int MIN_PERIODIC = 16;
  private static final int MAX_EDITS = 128;

  private final TreeMap<Long, Checkpoint> all = new TreeMap<>();

  /** Those that follow a change by the host. Replay cannot rebuild them, so none is thinned out. */
  private final TreeMap<Long, Checkpoint> edits = new TreeMap<>();

  void addEdit(Checkpoint state) {
    all.put(state.instructions(), state);
    edits.put(state.instructions(), state);
  }

  /** Adds a state that replay could rebuild, or updates the one at its count. */
  void add(Checkpoint state) {
    all.put(state.instructions(), state);
    edits.replace(state.instructions(), state);
    if (all.size() - edits.size() > Math.max(MIN_PERIODIC, MAX_PERIODIC_BYTES / state.bytes())) {
      all.remove(cheapestToEvict(state.instructions()));
    }
  }

  long oldest() {
    return all.firstKey();
  }

  /** Returns the oldest count from which the record holds no more edits than it may. */
  long oldestWithinEditLimit() {
    return edits.size() > MAX_EDITS ? requireNonNull(edits.higherKey(oldest())) : oldest();
  }

  Checkpoint atOrBefore(long count) {
    return requireNonNull(all.floorEntry(count)).getValue();
  }

  @Nullable Checkpoint atOrAfter(long count) {
    Map.Entry<Long, Checkpoint> entry = all.ceilingEntry(count);
    return entry == null ? null : entry.getValue();
  }

  @Nullable Checkpoint editAt(long count) {
    return edits.get(count);
  }

  long nextEditAfter(long count) {
    Long next = edits.higherKey(count);
    return next == null ? Long.MAX_VALUE : next;
  }

  void forgetAfter(long count) {
    all.tailMap(count, /* inclusive= */ false).clear();
    edits.tailMap(count, /* inclusive= */ false).clear();
  }

  /** Makes the checkpoint at a count the oldest. */
  void forgetBefore(long count) {
    addEdit(atOrBefore(count));
    all.headMap(count).clear();
    edits.headMap(count).clear();
  }

  /**
   * Returns the checkpoint whose removal leaves the smallest gap relative to its distance from
   * focus.
   */
  private long cheapestToEvict(long focus) {
    long best = focus;
    double bestCost = Double.POSITIVE_INFINITY;
    long previous = oldest();
    for (long count : all.keySet()) {
      if (count != focus && !edits.containsKey(count)) {
        Long next = all.higherKey(count);
        double gap = (double) ((next == null ? count + INTERVAL : next) - previous);
        double cost = gap / (double) (Math.abs(count - focus) + INTERVAL);
        if (cost < bestCost) {
          best = count;
          bestCost = cost;
        }
      }
      previous = count;
    }
    return best;
  }
}
