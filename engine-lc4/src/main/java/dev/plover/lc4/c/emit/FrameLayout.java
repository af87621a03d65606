package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.StackSlot;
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
 * <p>Unoptimized code has lcc's frame, with R5 pointing into it. Optimized code reaches everything
 * from R6, and is shrink-wrapped: it allocates its frame, by lowering R6, only on the paths that
 * make calls. LC4 has no interrupts, so the words below R6 are safe until then.
 */
final class FrameLayout {
  /** The result, the return address and the caller's R5. */
  static final int LCC_HEADER = 3;

  /** A frame up to this size can be reached from either end, and crossed without a register. */
  private static final int SMALL = 30;

  private final Procedure procedure;
  private final Map<StackSlot, Integer> locals = new HashMap<>();
  private final Set<BasicBlock> lowered = new HashSet<>();
  private final int spillStart;
  private final long size;

  FrameLayout(Procedure procedure, int spillWords) {
    this.procedure = procedure;
    for (BasicBlock block : procedure.blocks) {
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Call) {
          lowered.add(block);
        }
      }
    }
    int header = procedure.optimized ? 1 : LCC_HEADER;
    long localWords = 0;
    for (StackSlot local : procedure.locals) {
      localWords += local.size;
    }
    size = header + localWords + spillWords + procedure.outgoing.size;
    // Spills and small locals go at the end from which the frame is reached.
    boolean fromBelow = procedure.optimized && !lowered.isEmpty();
    boolean spillsOnTop = procedure.optimized && !fromBelow;
    spillStart = spillsOnTop ? -header - spillWords : procedure.outgoing.size - size();
    int next = !procedure.optimized ? -header : fromBelow ? spillStart + spillWords : spillStart;
    for (StackSlot local : procedure.locals) {
      locals.put(local, fromBelow ? next : next - local.size);
      next += fromBelow ? local.size : -local.size;
    }
    if (!procedure.optimized || (fromBelow && size > SMALL)) {
      lowered.addAll(procedure.blocks);
    } else {
      propagateAllocation();
    }
  }

  /** Widens the set until R6 is lowered on all of the ways into each block, or on none. */
  private void propagateAllocation() {
    Deque<BasicBlock> pending = new ArrayDeque<>(lowered);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.pop();
      for (BasicBlock successor : block.successors()) {
        // The successor may have been lowered already, but only now have a lowered way in.
        for (BasicBlock sibling : successor.predecessors) {
          lower(sibling, pending);
        }
        lower(successor, pending);
      }
      for (BasicBlock from : block.predecessors) {
        if (lowered.containsAll(Arrays.asList(from.successors()))) {
          lower(from, pending);
        }
      }
    }
  }

  private void lower(BasicBlock block, Deque<BasicBlock> pending) {
    if (lowered.add(block)) {
      pending.push(block);
    }
  }

  /** Returns how far R6 is lowered, which exceeds memory if the locals are too large. */
  int size() {
    return (int) Math.min(size, Integer.MAX_VALUE);
  }

  boolean isAllocatedIn(BasicBlock block) {
    return lowered.contains(block);
  }

  boolean isAllocatedBefore(BasicBlock block) {
    return !block.predecessors.isEmpty() && lowered.contains(block.predecessors.get(0));
  }

  /** Gives a new block the same state of the frame as the block that leads to it. */
  void extend(BasicBlock known, BasicBlock added) {
    if (isAllocatedIn(known)) {
      lowered.add(added);
    }
  }

  /** Returns the register that a slot is reached from. */
  int base(StackSlot slot) {
    return !procedure.optimized
            && (slot.area == StackSlot.Area.LOCAL || slot.area == StackSlot.Area.INCOMING)
        ? CallingConvention.FRAME
        : CallingConvention.STACK;
  }

  /** Returns a slot's distance from R6 as it was on entry. */
  int fromBase(StackSlot slot) {
    return switch (slot.area) {
      case INCOMING -> slot.position;
      case OUTGOING -> -size();
      case LOCAL -> requireNonNull(locals.get(slot));
      case SPILL -> spillStart + slot.position;
    };
  }

  /** Returns a slot's distance from its base register, as that is in a block. */
  int offset(StackSlot slot, BasicBlock block) {
    return fromBase(slot)
        + (base(slot) == CallingConvention.FRAME ? LCC_HEADER : isAllocatedIn(block) ? size() : 0);
  }
}
