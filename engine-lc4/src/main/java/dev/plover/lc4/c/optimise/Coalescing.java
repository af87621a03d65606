package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.Loops;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges the two temps of a copy wherever they never hold different live values. */
final class Coalescing {
  /** Temps that are to become one. */
  private static final class Web {
    Temp leader;
    final BitSet members = new BitSet();

    /** What is live where a member is set. */
    final BitSet conflicts = new BitSet();

    Web(Temp temp) {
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
  private final @Nullable Web[] webs;

  private Coalescing(Procedure procedure) {
    this.procedure = procedure;
    this.liveness = new Liveness(procedure);
    this.webs = new Web[liveness.temps().size()];
  }

  static void run(Procedure procedure) {
    Loops.find(procedure);
    Coalescing coalescing = new Coalescing(procedure);
    List<Candidate> candidates = coalescing.candidates();
    coalescing.findConflicts();
    for (Candidate candidate : candidates) {
      coalescing.merge(coalescing.webOf(candidate.to()), coalescing.webOf(candidate.from()));
    }
    coalescing.rename();
  }

  private List<Candidate> candidates() {
    List<Candidate> candidates = new ArrayList<>();
    for (Block block : procedure.blocks) {
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Copy copy && copy.operands[0] instanceof Temp from) {
          candidates.add(
              new Candidate(webOf(copy.target()).leader, webOf(from).leader, block.frequency));
        }
      }
    }
    Collections.sort(candidates);
    return candidates;
  }

  private Web webOf(Temp temp) {
    Web web = webs[temp.id];
    if (web == null) {
      web = new Web(temp);
      webs[temp.id] = web;
    }
    return web;
  }

  private void findConflicts() {
    for (Block block : procedure.blocks) {
      BitSet live = liveness.atEnd(block);
      for (int i = block.instructions.size() - 1; i >= 0; i--) {
        Instruction instruction = block.instructions.get(i);
        Web web = instruction.result == null ? null : webs[instruction.result.id];
        if (web != null) {
          if (instruction instanceof Copy && instruction.operands[0] instanceof Temp source) {
            live.clear(source.id);
          }
          web.conflicts.or(live);
        }
        Liveness.stepBack(instruction, live);
      }
    }
  }

  private void merge(Web a, Web b) {
    boolean bothParameters = a.leader.home != null && b.leader.home != null;
    if (a == b
        || bothParameters
        || a.conflicts.intersects(b.members)
        || b.conflicts.intersects(a.members)) {
      return;
    }
    Web large = a.members.cardinality() >= b.members.cardinality() ? a : b;
    Web small = large == a ? b : a;
    large.members.or(small.members);
    large.conflicts.or(small.conflicts);
    large.leader = small.leader.home == null ? large.leader : small.leader;
    for (int id = small.members.nextSetBit(0); id >= 0; id = small.members.nextSetBit(id + 1)) {
      webs[id] = large;
    }
  }

  private void rename() {
    for (Block block : procedure.blocks) {
      List<Instruction> kept = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        Value[] operands = instruction.operands;
        for (int i = 0; i < operands.length; i++) {
          operands[i] = operands[i] instanceof Temp temp ? leaderOf(temp) : operands[i];
        }
        instruction.result = instruction.result == null ? null : leaderOf(instruction.result);
        if (!(instruction instanceof Copy && operands[0].equals(instruction.result))) {
          kept.add(instruction);
        }
      }
      block.instructions = kept;
    }
  }

  private Temp leaderOf(Temp temp) {
    Web web = webs[temp.id];
    return web == null ? temp : web.leader;
  }
}
