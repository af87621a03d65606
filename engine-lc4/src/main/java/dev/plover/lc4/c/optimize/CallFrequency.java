package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Estimates how often each function of a file runs, by propagating block frequencies down the call
 * graph in one pass.
 */
public final class CallFrequency {
  /** What runs this often is hot however much hotter something else is guessed to be. */
  private static final double SURELY_HOT = 32;

  private static final double SHARE_OF_HOTTEST = 1.0 / 16;
  private static final double MAX_CALLS = 1e12;

  private final Map<Global, Double> calls = new HashMap<>();
  private double hottest;

  /** Takes the procedures with callers before their callees, as far as recursion allows. */
  public CallFrequency(Iterable<Procedure> callersFirst) {
    Set<Global> done = new HashSet<>();
    for (Procedure procedure : callersFirst) {
      done.add(procedure.function);
      if (procedure.optimized) {
        LoopAnalysis.find(procedure);
      }
      List<Global> callees = new ArrayList<>();
      List<BasicBlock> sites = new ArrayList<>();
      for (BasicBlock block : procedure.blocks) {
        for (Instruction instruction : block.instructions) {
          Global callee = instruction instanceof Call call ? call.callee() : null;
          if (callee != null) {
            callees.add(callee);
            sites.add(block);
          }
        }
      }
      // Recursion repeats a function as a loop would, and so may a caller in another file.
      boolean repeats =
          callees.contains(procedure.function)
              || (!calls.containsKey(procedure.function) && !procedure.function.isMain());
      double own =
          Math.min(
              calls.getOrDefault(procedure.function, 1.0) * (repeats ? LoopAnalysis.ITERATIONS : 1),
              MAX_CALLS);
      calls.put(procedure.function, own);
      for (int i = 0; i < callees.size(); i++) {
        if (!done.contains(callees.get(i))) {
          calls.put(
              callees.get(i),
              calls.getOrDefault(callees.get(i), 0.0) + own * sites.get(i).frequency);
        }
      }
      for (BasicBlock block : procedure.blocks) {
        hottest = Math.max(hottest, own * block.frequency);
      }
    }
  }

  /** Returns whether a block is likely to be where much of the time goes. */
  boolean isHot(Procedure procedure, BasicBlock block) {
    double runs = calls.getOrDefault(procedure.function, 1.0) * block.frequency;
    return runs > 1 && runs >= Math.min(hottest * SHARE_OF_HOTTEST, SURELY_HOT);
  }
}
