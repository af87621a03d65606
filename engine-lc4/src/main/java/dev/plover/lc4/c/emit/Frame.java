package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Slot;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Where a function's slots are. Offsets count from R6 as it is on entry, when it points at the
 * first argument.
 *
 * <p>Unoptimised code has lcc's frame, with R5 pointing into it. Optimised code reaches everything
 * from R6, and lowers that only on the paths that make calls: LC4 has no interrupts, so the words
 * below it are safe until then.
 */
final class Frame {
  /** The result, the return address and the caller's R5. */
  static final int LCC_HEADER = 3;

  /** A frame up to this size can be reached from either end, and crossed without a register. */
  private static final int SMALL = 30;

  private final Procedure procedure;
  private final Map<Slot, Integer> locals = new HashMap<>();
  private final Set<Block> lowered = new HashSet<>();
  private final int spillStart;
  private final long size;

  Frame(Procedure procedure, int spillWords) {
    this.procedure = procedure;
    for (Block block : procedure.blocks) {
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Call) {
          lowered.add(block);
        }
      }
    }
    int header = procedure.optimised ? 1 : LCC_HEADER;
    long localWords = 0;
    for (Slot local : procedure.locals) {
      localWords += local.size;
    }
    size = header + localWords + spillWords + procedure.outgoing.size;
    // Spills and small locals go at the end from which the frame is reached.
    boolean fromBelow = procedure.optimised && !lowered.isEmpty();
    boolean spillsOnTop = procedure.optimised && !fromBelow;
    spillStart = spillsOnTop ? -header - spillWords : procedure.outgoing.size - size();
    int next = !procedure.optimised ? -header : fromBelow ? spillStart + spillWords : spillStart;
    for (Slot local : procedure.locals) {
      locals.put(local, fromBelow ? next : next - local.size);
      next += fromBelow ? local.size : -local.size;
    }
    if (!procedure.optimised || (fromBelow && size > SMALL)) {
      lowered.addAll(procedure.blocks);
    } else {
      spreadLowering();
    }
  }

  /** Widens the set until R6 is lowered on all of the ways into each block, or on none. */
  private void spreadLowering() {
    Deque<Block> pending = new ArrayDeque<>(lowered);
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      for (Block successor : block.successors()) {
        // The successor may have been lowered already, but only now have a lowered way in.
        for (Block sibling : successor.predecessors) {
          lower(sibling, pending);
        }
        lower(successor, pending);
      }
      for (Block from : block.predecessors) {
        if (lowered.containsAll(Arrays.asList(from.successors()))) {
          lower(from, pending);
        }
      }
    }
  }

  private void lower(Block block, Deque<Block> pending) {
    if (lowered.add(block)) {
      pending.push(block);
    }
  }

  /** Returns how far R6 is lowered, which is absurd if the frame cannot fit in memory. */
  int size() {
    return (int) Math.min(size, Integer.MAX_VALUE);
  }

  boolean isLoweredIn(Block block) {
    return lowered.contains(block);
  }

  boolean isLoweredBefore(Block block) {
    return !block.predecessors.isEmpty() && lowered.contains(block.predecessors.get(0));
  }

  /** Has a new block, which follows one that is known, count as that one does. */
  void extend(Block known, Block added) {
    if (isLoweredIn(known)) {
      lowered.add(added);
    }
  }

  /** Returns the register that a slot is reached from. */
  int base(Slot slot) {
    return !procedure.optimised && (slot.area == Slot.Area.LOCAL || slot.area == Slot.Area.INCOMING)
        ? Registers.FRAME
        : Registers.STACK;
  }

  /** Returns a slot's distance from its base register, as that is in a block. */
  int offset(Slot slot, Block block) {
    int fromEntry =
        switch (slot.area) {
          case INCOMING -> slot.position;
          case OUTGOING -> -size();
          case LOCAL -> requireNonNull(locals.get(slot));
          case SPILL -> spillStart + slot.position;
        };
    return fromEntry
        + (base(slot) == Registers.FRAME ? LCC_HEADER : isLoweredIn(block) ? size() : 0);
  }
}
