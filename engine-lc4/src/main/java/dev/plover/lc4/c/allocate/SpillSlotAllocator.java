package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Storage;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Linear-scan allocation of spill slots: temps whose lifetimes do not overlap share a word of the
 * frame. It takes O(n log n) time.
 */
final class SpillSlotAllocator {
  private static final class Lifetime implements Comparable<Lifetime> {
    final StackSlot spillSlot;
    final int start;
    int end;

    Lifetime(StackSlot spillSlot, int start) {
      this.spillSlot = spillSlot;
      this.start = start;
    }

    @Override
    public int compareTo(Lifetime other) {
      return Integer.compare(end, other.end);
    }
  }

  private final Map<StackSlot, Lifetime> lifetimes = new LinkedHashMap<>();
  private int time;

  /** Measures the temps that have spill slots, in code that has no registers yet. */
  SpillSlotAllocator(Procedure procedure, NextUseAnalysis uses) {
    for (BasicBlock block : procedure.blocks) {
      touchAll(uses, block);
      for (Instruction instruction : block.instructions) {
        time++;
        touch(instruction.result);
        for (Value operand : instruction.operands) {
          touch(operand);
        }
      }
      for (BasicBlock successor : block.successors()) {
        touchAll(uses, successor);
      }
      time++;
    }
  }

  private void touchAll(NextUseAnalysis uses, BasicBlock block) {
    for (int id : uses.liveIn(block).ids()) {
      touch(uses.temps().get(id));
    }
  }

  private void touch(@Nullable Value value) {
    if (value instanceof Temp temp
        && temp.spillSlot != null
        && temp.spillSlot.area == StackSlot.Area.SPILL) {
      Lifetime lifetime = lifetimes.get(temp.spillSlot);
      if (lifetime == null) {
        lifetime = new Lifetime(temp.spillSlot, time);
        lifetimes.put(temp.spillSlot, lifetime);
      }
      lifetime.end = time;
    }
  }

  /** Gives a position to each slot that the allocated code uses, and returns how many there are. */
  int assign(Procedure procedure) {
    Set<Storage> used = new HashSet<>();
    for (Instruction instruction : procedure.instructions()) {
      if (instruction instanceof Access && instruction.operands[0] instanceof Address address) {
        used.add(address.object());
      }
    }
    PriorityQueue<Lifetime> active = new PriorityQueue<>();
    for (Lifetime lifetime : lifetimes.values()) {
      if (used.contains(lifetime.spillSlot)) {
        boolean reuses = !active.isEmpty() && active.element().end < lifetime.start;
        lifetime.spillSlot.position = reuses ? active.remove().spillSlot.position : active.size();
        active.add(lifetime);
      }
    }
    return active.size();
  }
}
