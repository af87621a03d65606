package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.Loops;
import dev.plover.lc4.c.ir.Procedure;

/** Runs the passes on one procedure. */
public final class Optimiser {
  private static final int MAX_INSTRUCTIONS = 30_000;
  private static final int MAX_PHIS = 300_000;

  private Optimiser() {}

  /**
   * Returns whether a procedure can be optimised in reasonable time and memory. One that cannot is
   * far too large for the machine as well.
   */
  public static boolean canHandle(Procedure procedure) {
    if (procedure.instructions().size() > MAX_INSTRUCTIONS) {
      return false;
    }
    Liveness liveness = new Liveness(procedure);
    int phis = 0;
    for (Block block : procedure.blocks) {
      phis += liveness.atStart(block).cardinality();
    }
    return phis <= MAX_PHIS;
  }

  /** Leaves only operations that the machine has, and no phis. */
  public static void run(Procedure procedure) {
    if (procedure.optimised) {
      improve(procedure);
    } else {
      DivisionExpansion.run(procedure);
    }
    ShiftExpansion.run(procedure);
    Tidying.run(procedure);
    if (procedure.optimised) {
      Loops.find(procedure);
    }
  }

  private static void improve(Procedure procedure) {
    Tidying.run(procedure);
    JumpThreading.run(procedure);
    LoopInvariants.addPreheaders(procedure);
    SsaConstruction.run(procedure);
    OffsetFolding.run(procedure);
    ValueNumbering.run(procedure);
    DivisionExpansion.run(procedure);
    DeadCode.remove(procedure);
    LoopInvariants.hoist(procedure);
    ValueNumbering.run(procedure);
    DeadCode.remove(procedure);
    SsaRemoval.run(procedure);
    Coalescing.run(procedure);
    Tidying.run(procedure);
    JumpThreading.run(procedure);
    Diamonds.flatten(procedure);
    OwnReturns.separate(procedure);
  }
}
