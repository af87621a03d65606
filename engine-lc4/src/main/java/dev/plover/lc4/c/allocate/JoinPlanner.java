package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Decides what the registers hold where paths meet. */
final class JoinPlanner {
  private static final int MAX_PATHS_ASKED = 4;

  /** The probability that a temp which some path needs soon is needed on the path taken. */
  private static final double CHANCE_OF_USE = 0.8;

  private final NextUseAnalysis uses;
  private final RegisterHints hints;

  JoinPlanner(NextUseAnalysis uses, RegisterHints hints) {
    this.uses = uses;
    this.hints = hints;
  }

  /** Merges the assignments of a block's forward edges, preferring the most frequent edge's. */
  RegisterAssignment merge(BasicBlock block, List<RegisterAssignment> ends) {
    List<BasicBlock> paths = new ArrayList<>();
    for (BasicBlock from : block.predecessors) {
      if (from.index < block.index) {
        paths.add(from);
        if (weight(from, block) > weight(paths.get(0), block)) {
          Collections.swap(paths, 0, paths.size() - 1);
        }
      }
    }
    RegisterAssignment file = new RegisterAssignment();
    for (BasicBlock from : paths.subList(0, Math.min(paths.size(), MAX_PATHS_ASKED))) {
      for (int register = 0; register < CallingConvention.COUNT; register++) {
        Temp temp = ends.get(from.index).holder(register);
        if (temp != null
            && file.holder(register) == null
            && file.find(temp) == RegisterAssignment.NONE) {
          keepIfWorthIt(temp, register, block, paths, ends, file);
        }
      }
    }
    return file;
  }

  /** Weighs loading a temp on the paths that lack it against storing it and loading it later. */
  private void keepIfWorthIt(
      Temp temp,
      int register,
      BasicBlock block,
      List<BasicBlock> paths,
      List<RegisterAssignment> ends,
      RegisterAssignment file) {
    int distance = uses.liveIn(block).distanceTo(temp);
    if (distance == NextUseAnalysis.NEVER) {
      return;
    }
    int load = CostModel.wordsToMake(temp.constant);
    double keeping = 0;
    double dropping = 0;
    double entries = 0;
    boolean clean = true;
    for (BasicBlock from : paths) {
      RegisterAssignment end = ends.get(from.index);
      int place = end.find(temp);
      double instruction = CostModel.ofInstruction(from.frequencyTo(block));
      entries += from.frequencyTo(block);
      if (place != register) {
        keeping +=
            (place == RegisterAssignment.NONE ? load : 1) * instruction
                + CostModel.ofDetour(from, block);
      }
      if (place != RegisterAssignment.NONE && !end.isClean(place)) {
        dropping += instruction + CostModel.ofDetour(from, block);
        clean = false;
      }
    }
    if (distance < NextUseAnalysis.PAST_CALL) {
      dropping += CHANCE_OF_USE * load * CostModel.ofInstruction(entries);
    } else if (keeping > 0 && !clean) {
      keeping += CostModel.ofInstruction(entries);
    }
    if (keeping <= dropping) {
      file.put(register, temp, clean);
    }
  }

  private static double weight(BasicBlock from, BasicBlock to) {
    return from.frequencyTo(to) + CostModel.ofDetour(from, to);
  }

  /** Makes a first guess for a loop's header: what is needed soonest. */
  RegisterAssignment guess(BasicBlock header, RegisterAssignment entry) {
    NextUseAnalysis.Live live = uses.liveIn(header);
    long[] byDistance = new long[live.ids().length];
    for (int i = 0; i < byDistance.length; i++) {
      byDistance[i] = (long) live.distances()[i] << Integer.SIZE | live.ids()[i];
    }
    Arrays.sort(byDistance);
    List<Temp> chosen = new ArrayList<>();
    for (int i = 0; i < byDistance.length && chosen.size() < Integer.bitCount(hints.usable); i++) {
      Temp temp = uses.temps().get((int) byDistance[i]);
      if (live.distanceTo(temp) < NextUseAnalysis.PAST_CALL
          || entry.find(temp) != RegisterAssignment.NONE) {
        chosen.add(temp);
      }
    }
    return place(chosen, entry, entry);
  }

  /**
   * Starts a loop with the assignment that an earlier pass found on its back edge, so that the edge
   * needs few moves.
   */
  RegisterAssignment fromBackEdge(
      BasicBlock header, RegisterAssignment entry, RegisterAssignment latch) {
    List<Temp> chosen = new ArrayList<>();
    for (int register = 0; register < CallingConvention.COUNT; register++) {
      Temp temp = latch.holder(register);
      if (temp == null) {
        continue;
      }
      int distance = uses.liveIn(header).distanceTo(temp);
      boolean lasts =
          distance < NextUseAnalysis.PAST_CALL
              || (distance < NextUseAnalysis.PAST_LOOP && hints.isSafe(temp, register));
      if (lasts
          || (distance != NextUseAnalysis.NEVER && entry.find(temp) != RegisterAssignment.NONE)) {
        chosen.add(temp);
      }
    }
    return place(chosen, entry, latch);
  }

  /**
   * Leaves temps where they are on entry, unless a call in the loop would drive them from there.
   */
  private RegisterAssignment place(
      List<Temp> chosen, RegisterAssignment entry, RegisterAssignment model) {
    RegisterAssignment file = new RegisterAssignment();
    for (int round = 0; round < 3; round++) {
      for (Temp temp : chosen) {
        if (file.find(temp) != RegisterAssignment.NONE) {
          continue;
        }
        int free = hints.usable & ~file.occupied();
        int modeled = model.find(temp);
        int arriving = entry.find(temp);
        boolean needsSafeRegister =
            modeled != RegisterAssignment.NONE
                && hints.isSafe(temp, modeled)
                && !hints.isSafe(temp, CallingConvention.LINK)
                && (arriving == RegisterAssignment.NONE || !hints.isSafe(temp, arriving));
        int register =
            round == 0
                ? (needsSafeRegister ? modeled : RegisterAssignment.NONE)
                : round == 1 ? arriving : hints.choose(temp, free, 0);
        if (register != RegisterAssignment.NONE && CallingConvention.has(free, register)) {
          file.put(register, temp, modeled == RegisterAssignment.NONE || model.isClean(modeled));
          hints.prefer(temp, register);
        }
      }
    }
    return file;
  }
}
