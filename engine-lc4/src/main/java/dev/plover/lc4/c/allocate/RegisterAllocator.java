package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Allocates registers in the manner of second-chance binpacking (Traub and others, "Quality and
 * speed in linear-scan register allocation", 1998): one pass over the blocks, which spills and
 * reloads as it goes, and then fix-up code on each edge whose two blocks disagree. A pass takes
 * linear time. It tells the next what the loops end with, which temps outlive calls and which were
 * spilled, and the cheapest of up to four is kept.
 *
 * <p>The caller's R5 and the return address are temps like any other, so they are saved only on the
 * paths that need their registers.
 */
public final class RegisterAllocator {
  private static final int MAX_PASSES = 4;

  private RegisterAllocator() {}

  /** Leaves only registers as temps, and returns how many spill words the frame needs. */
  public static int run(Procedure procedure) {
    OperandLegalizer.fit(procedure);
    Liveness.dropDeadBindings(procedure);
    RegisterAssignment onEntry = new RegisterAssignment();
    List<Temp> results = addSavedRegisters(procedure, onEntry);
    NextUseAnalysis uses = new NextUseAnalysis(procedure);
    int usable =
        CallingConvention.CALLER_SAVED | (procedure.optimized ? 1 << CallingConvention.FRAME : 0);
    RegisterHints hints = new RegisterHints(usable, uses.temps().size(), results, onEntry);
    AllocationPass latest = new AllocationPass(procedure, uses, hints, onEntry, null);
    AllocationPass best = latest;
    for (int passes = 1;
        passes < MAX_PASSES && procedure.optimized && latest.canImprove();
        passes++) {
      double before = latest.cost();
      hints.reset();
      latest = new AllocationPass(procedure, uses, hints, onEntry, latest);
      best = latest.cost() < best.cost() ? latest : best;
      if (latest.cost() == before) {
        break;
      }
    }
    SpillSlotAllocator words = new SpillSlotAllocator(procedure, uses);
    best.apply();
    return words.assign(procedure);
  }

  /** Makes what the caller had in R5 and R7 operands of each return, and lists what they return. */
  private static List<Temp> addSavedRegisters(Procedure procedure, RegisterAssignment onEntry) {
    Temp frame = new Temp();
    Temp link = new Temp();
    List<Temp> results = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      if (block.exit() instanceof Return exit) {
        List<Value> operands = new ArrayList<>(Arrays.asList(exit.operands));
        if (!operands.isEmpty()) {
          results.add((Temp) operands.get(0));
        }
        if (procedure.optimized) {
          Collections.addAll(operands, frame, link);
          onEntry.put(CallingConvention.FRAME, frame, false);
          onEntry.put(CallingConvention.LINK, link, false);
        }
        exit.operands = operands.toArray(new Value[0]);
      }
    }
    return results;
  }
}
