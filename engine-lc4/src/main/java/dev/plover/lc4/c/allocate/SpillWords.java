package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Slot;
import dev.plover.lc4.c.ir.Storage;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets temps whose lifetimes do not overlap wait in the same word of the frame. */
final class SpillWords {
  private static final class Lifetime implements Comparable<Lifetime> {
    final Slot home;
    final int start;
    int end;

    Lifetime(Slot home, int start) {
      this.home = home;
      this.start = start;
    }

    @Override
    public int compareTo(Lifetime other) {
      return Integer.compare(end, other.end);
    }
  }

  private final Map<Slot, Lifetime> lifetimes = new LinkedHashMap<>();
  private int time;

  /** Measures the temps that have spill slots, in code that has no registers yet. */
  SpillWords(Procedure procedure, NextUses uses) {
    for (Block block : procedure.blocks) {
      touchAll(uses, block);
      for (Instruction instruction : block.instructions) {
        time++;
        touch(instruction.result);
        for (Value operand : instruction.operands) {
          touch(operand);
        }
      }
      for (Block successor : block.successors()) {
        touchAll(uses, successor);
      }
      time++;
    }
  }

  private void touchAll(NextUses uses, Block block) {
    for (int id : uses.atStart(block).ids()) {
      touch(uses.temps().get(id));
    }
  }

  private void touch(@Nullable Value value) {
    if (value instanceof Temp temp && temp.home != null && temp.home.area == Slot.Area.SPILL) {
      Lifetime lifetime = lifetimes.get(temp.home);
      if (lifetime == null) {
        lifetime = new Lifetime(temp.home, time);
        lifetimes.put(temp.home, lifetime);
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
      if (used.contains(lifetime.home)) {
        boolean reuses = !active.isEmpty() && active.element().end < lifetime.start;
        lifetime.home.position = reuses ? active.remove().home.position : active.size();
        active.add(lifetime);
      }
    }
    return active.size();
  }
}
