package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.Slot;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The stores that put temps in their homes. A temp can be stored wherever it loses its register, or
 * wherever it is set. Both kinds of store are written, and the dearer kind is then taken out.
 */
final class Spills {

  private record Spill(Store store, Temp temp, boolean atDefinition) {}

  private final List<Spill> spills = new ArrayList<>();

  /** The temps that an earlier attempt had to store, for which both kinds are written. */
  private final BitSet candidates = new BitSet();

  /** The cost of storing on eviction, less that of storing on definition. */
  private final double[] balance;

  private final BitSet evicted = new BitSet();

  Spills(List<Temp> temps) {
    balance = new double[temps.size()];
    for (Temp temp : temps) {
      candidates.set(temp.id, temp.home != null);
    }
  }

  static Slot homeOf(Temp temp) {
    if (temp.home == null) {
      temp.home = new Slot(Slot.Area.SPILL, 1, 0);
    }
    return temp.home;
  }

  boolean isCandidate(Temp temp) {
    return candidates.get(temp.id);
  }

  void add(Store store, Temp temp, boolean atDefinition, double frequency) {
    spills.add(new Spill(store, temp, atDefinition));
    balance[temp.id] += (atDefinition ? -1 : 1) * Costs.ofInstruction(frequency);
    if (!atDefinition) {
      evicted.set(temp.id);
    }
  }

  /** Returns whether a temp has been stored that was not expected to be. */
  boolean hasSurprises() {
    BitSet unexpected = (BitSet) evicted.clone();
    unexpected.andNot(candidates);
    return !unexpected.isEmpty();
  }

  Set<Instruction> needless() {
    Set<Instruction> needless = new HashSet<>();
    for (Spill spill : spills) {
      int id = spill.temp().id;
      if (spill.atDefinition() != (candidates.get(id) && evicted.get(id) && balance[id] > 0)) {
        needless.add(spill.store());
      }
    }
    return needless;
  }
}
