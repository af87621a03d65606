package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;

/** Runs the passes on the procedures of one file. */
public final class Optimizer {
  private static final int MAX_INSTRUCTIONS = 30_000;
  private static final int MAX_PHIS = 300_000;

  /**
   * The limit on the sizes of all a file's loops together. Thousands of backward gotos make them
   * quadratic, and each pass that weighs blocks pays for that again.
   */
  private static final int MAX_LOOP_BLOCKS = 1_500_000;

  private int loopBlocksLeft = MAX_LOOP_BLOCKS;

  /**
   * Returns whether a procedure can be optimized in reasonable time and memory. If not, the file is
   * far too large for the machine as well.
   */
  public boolean canHandle(Procedure procedure) {
    if (procedure.instructions().size() > MAX_INSTRUCTIONS) {
      return false;
    }
    loopBlocksLeft -= LoopAnalysis.totalSize(procedure, loopBlocksLeft);
    if (loopBlocksLeft < 0) {
      return false;
    }
    Liveness liveness = new Liveness(procedure);
    int phis = 0;
    for (BasicBlock block : procedure.blocks) {
      phis += liveness.liveIn(block).cardinality();
    }
    return phis <= MAX_PHIS;
  }

  /** Leaves only operations that the machine has, and no phis. */
  public static void run(Procedure procedure) {
    if (procedure.optimized) {
      improve(procedure);
    } else {
      DivisionExpansion.run(procedure);
    }
    ShiftExpansion.run(procedure);
    SimplifyCfg.run(procedure);
    if (procedure.optimized) {
      LoopAnalysis.find(procedure);
    }
  }

  private static void improve(Procedure procedure) {
    SimplifyCfg.run(procedure);
    JumpThreading.run(procedure);
    LoopInvariantCodeMotion.addPreheaders(procedure);
    SsaConstruction.run(procedure);
    OffsetFolding.run(procedure);
    ValueNumbering.run(procedure);
    DivisionExpansion.run(procedure);
    DeadCodeElimination.remove(procedure);
    LoopInvariantCodeMotion.hoist(procedure);
    ValueNumbering.run(procedure);
    DeadCodeElimination.remove(procedure);
    SsaDestruction.run(procedure);
    VariableTracking.settle(procedure);
    CopyCoalescing.run(procedure);
    SimplifyCfg.run(procedure);
    JumpThreading.run(procedure);
    DiamondFlattening.flatten(procedure);
    ReturnDuplication.separate(procedure);
  }
}
