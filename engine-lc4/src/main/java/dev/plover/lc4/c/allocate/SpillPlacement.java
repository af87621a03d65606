package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides where spills go. A temp can be stored wherever it is evicted, or wherever it is defined.
 * Both kinds of store are written, and the more expensive kind is then removed.
 */
final class SpillPlacement {

  private record Spill(Store store, Temp temp, boolean atDefinition) {}

  private final List<Spill> spills = new ArrayList<>();

  /** The temps that an earlier attempt had to store, for which both kinds are written. */
  private final BitSet candidates = new BitSet();

  /** The cost of storing on eviction, less that of storing on definition. */
  private final double[] balance;

  private final BitSet evicted = new BitSet();

  SpillPlacement(List<Temp> temps) {
    balance = new double[temps.size()];
    for (Temp temp : temps) {
      candidates.set(temp.id, temp.spillSlot != null);
    }
  }

  static StackSlot spillSlotOf(Temp temp) {
    if (temp.spillSlot == null) {
      temp.spillSlot = new StackSlot(StackSlot.Area.SPILL, 1, 0);
    }
    return temp.spillSlot;
  }

  boolean isCandidate(Temp temp) {
    return candidates.get(temp.id);
  }

  void add(Store store, Temp temp, boolean atDefinition, double frequency) {
    spills.add(new Spill(store, temp, atDefinition));
    balance[temp.id] += (atDefinition ? -1 : 1) * CostModel.ofInstruction(frequency);
    if (!atDefinition) {
      evicted.set(temp.id);
    }
  }

  /** Returns whether a temp has been stored that was not expected to be. */
  boolean hasUnexpectedSpills() {
    BitSet unexpected = (BitSet) evicted.clone();
    unexpected.andNot(candidates);
    return !unexpected.isEmpty();
  }

  Set<Instruction> redundantStores() {
    Set<Instruction> redundantStores = new HashSet<>();
    for (Spill spill : spills) {
      int id = spill.temp().id;
      if (spill.atDefinition() != (candidates.get(id) && evicted.get(id) && balance[id] > 0)) {
        redundantStores.add(spill.store());
      }
    }
    return redundantStores;
  }
}
