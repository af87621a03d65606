package dev.plover.lc4.c.optimize;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Aggressive copy coalescing (Chaitin, "Register allocation and spilling via graph coloring",
 * 1982): merges the two temps of a copy unless their live ranges interfere, the most frequent copy
 * first. It costs one liveness analysis, and a bit-set operation for each instruction.
 */
final class CopyCoalescing {
  /** Temps that are to become one. */
  private static final class LiveRange {
    Temp leader;
    final BitSet members = new BitSet();

    /** What is live where a member is set. */
    final BitSet conflicts = new BitSet();

    LiveRange(Temp temp) {
      leader = temp;
      members.set(temp.id);
    }
  }

  private record Candidate(Temp to, Temp from, double frequency) implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      return Double.compare(other.frequency, frequency);
    }
  }

  private final Procedure procedure;
  private final Liveness liveness;
  private final @Nullable LiveRange[] ranges;

  private CopyCoalescing(Procedure procedure) {
    this.procedure = procedure;
    this.liveness = new Liveness(procedure);
    this.ranges = new LiveRange[liveness.temps().size()];
  }

  static void run(Procedure procedure) {
    LoopAnalysis.find(procedure);
    CopyCoalescing coalescing = new CopyCoalescing(procedure);
    List<Candidate> candidates = coalescing.candidates();
    coalescing.findConflicts();
    for (Candidate candidate : candidates) {
      Interrupts.check();
      coalescing.merge(coalescing.rangeOf(candidate.to()), coalescing.rangeOf(candidate.from()));
    }
    coalescing.rename();
  }

  private List<Candidate> candidates() {
    List<Candidate> candidates = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Copy copy && copy.operands[0] instanceof Temp from) {
          candidates.add(
              new Candidate(rangeOf(copy.target()).leader, rangeOf(from).leader, block.frequency));
        }
      }
    }
    Collections.sort(candidates);
    return candidates;
  }

  private LiveRange rangeOf(Temp temp) {
    LiveRange range = ranges[temp.id];
    if (range == null) {
      range = new LiveRange(temp);
      ranges[temp.id] = range;
    }
    return range;
  }

  private void findConflicts() {
    for (BasicBlock block : procedure.blocks) {
      Interrupts.check();
      BitSet live = liveness.liveOut(block);
      for (int i = block.instructions.size() - 1; i >= 0; i--) {
        Instruction instruction = block.instructions.get(i);
        LiveRange range = instruction.result == null ? null : ranges[instruction.result.id];
        if (range != null) {
          if (instruction instanceof Copy && instruction.operands[0] instanceof Temp source) {
            live.clear(source.id);
          }
          range.conflicts.or(live);
        }
        Liveness.stepBack(instruction, live);
      }
    }
  }

  private void merge(LiveRange a, LiveRange b) {
    boolean bothParameters = a.leader.spillSlot != null && b.leader.spillSlot != null;
    if (a == b
        || bothParameters
        || a.conflicts.intersects(b.members)
        || b.conflicts.intersects(a.members)) {
      return;
    }
    LiveRange large = a.members.cardinality() >= b.members.cardinality() ? a : b;
    LiveRange small = large == a ? b : a;
    large.members.or(small.members);
    large.conflicts.or(small.conflicts);
    large.leader = small.leader.spillSlot == null ? large.leader : small.leader;
    for (int id = small.members.nextSetBit(0); id >= 0; id = small.members.nextSetBit(id + 1)) {
      ranges[id] = large;
    }
  }

  private void rename() {
    for (BasicBlock block : procedure.blocks) {
      List<Instruction> kept = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        Value[] operands = instruction.operands;
        for (int i = 0; i < operands.length; i++) {
          operands[i] = operands[i] instanceof Temp temp ? leaderOf(temp) : operands[i];
        }
        instruction.result = instruction.result == null ? null : leaderOf(instruction.result);
        instruction.bindings = renamed(instruction.bindings);
        if (!(instruction instanceof Copy && operands[0].equals(instruction.result))) {
          kept.add(instruction);
        }
      }
      block.instructions = kept;
    }
  }

  private List<Binding> renamed(List<Binding> bindings) {
    List<Binding> renamed = new ArrayList<>(bindings.size());
    for (Binding binding : bindings) {
      renamed.add(
          binding.value() instanceof Temp temp
              ? new Binding(binding.variable(), leaderOf(temp))
              : binding);
    }
    return renamed;
  }

  private Temp leaderOf(Temp temp) {
    LiveRange range = ranges[temp.id];
    return range == null ? temp : range.leader;
  }
}
