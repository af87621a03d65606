package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Loops;
import dev.plover.lc4.c.ir.Procedure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Guesses how often each function of a file runs, from the loops around the calls that lead to it.
 */
public final class Heat {
  /** What runs this often is hot however much hotter something else is guessed to be. */
  private static final double SURELY_HOT = 32;

  private static final double SHARE_OF_HOTTEST = 1.0 / 16;
  private static final double MAX_CALLS = 1e12;

  private final Map<Global, Double> calls = new HashMap<>();
  private double hottest;

  /** Takes the procedures with callers before their callees, as far as recursion allows. */
  public Heat(Iterable<Procedure> callersFirst) {
    Set<Global> done = new HashSet<>();
    for (Procedure procedure : callersFirst) {
      done.add(procedure.function);
      if (procedure.optimised) {
        Loops.find(procedure);
      }
      List<Global> callees = new ArrayList<>();
      List<Block> sites = new ArrayList<>();
      for (Block block : procedure.blocks) {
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
              calls.getOrDefault(procedure.function, 1.0) * (repeats ? Loops.ITERATIONS : 1),
              MAX_CALLS);
      calls.put(procedure.function, own);
      for (int i = 0; i < callees.size(); i++) {
        if (!done.contains(callees.get(i))) {
          calls.put(
              callees.get(i),
              calls.getOrDefault(callees.get(i), 0.0) + own * sites.get(i).frequency);
        }
      }
      for (Block block : procedure.blocks) {
        hottest = Math.max(hottest, own * block.frequency);
      }
    }
  }

  /** Returns whether a block is likely to be where much of the time goes. */
  boolean isHot(Procedure procedure, Block block) {
    double runs = calls.getOrDefault(procedure.function, 1.0) * block.frequency;
    return runs > 1 && runs >= Math.min(hottest * SHARE_OF_HOTTEST, SURELY_HOT);
  }
}
