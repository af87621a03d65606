package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Assigns registers in one walk over the blocks, moving temps to and from the stack as it goes, and
 * then mends the edges on which two blocks disagree. Each walk teaches the next what the loops end
 * with, which temps outlive calls and which have to be stored, and the cheapest of a few is kept.
 *
 * <p>The caller's R5 and the return address are temps like any other, so they are saved only on the
 * paths that need their registers.
 */
public final class Allocator {
  private static final int MAX_WALKS = 4;

  private Allocator() {}

  /** Leaves only registers as temps, and returns how many spill words the frame needs. */
  public static int run(Procedure procedure) {
    Operands.fit(procedure);
    RegisterFile onEntry = new RegisterFile();
    List<Temp> results = addSavedRegisters(procedure, onEntry);
    NextUses uses = new NextUses(procedure);
    int usable = Registers.CALLER_SAVED | (procedure.optimised ? 1 << Registers.FRAME : 0);
    Preferences preferences = new Preferences(usable, uses.temps().size(), results, onEntry);
    Walk latest = new Walk(procedure, uses, preferences, onEntry, null);
    Walk best = latest;
    for (int walks = 1; walks < MAX_WALKS && procedure.optimised && latest.hasLearnt(); walks++) {
      double before = latest.cost();
      preferences.startAfresh();
      latest = new Walk(procedure, uses, preferences, onEntry, latest);
      best = latest.cost() < best.cost() ? latest : best;
      if (latest.cost() == before) {
        break;
      }
    }
    SpillWords words = new SpillWords(procedure, uses);
    best.apply();
    return words.assign(procedure);
  }

  /** Makes what the caller had in R5 and R7 operands of each return, and lists what they return. */
  private static List<Temp> addSavedRegisters(Procedure procedure, RegisterFile onEntry) {
    Temp frame = new Temp();
    Temp link = new Temp();
    List<Temp> results = new ArrayList<>();
    for (Block block : procedure.blocks) {
      if (block.exit() instanceof Return exit) {
        List<Value> operands = new ArrayList<>(Arrays.asList(exit.operands));
        if (!operands.isEmpty()) {
          results.add((Temp) operands.get(0));
        }
        if (procedure.optimised) {
          Collections.addAll(operands, frame, link);
          onEntry.put(Registers.FRAME, frame, false);
          onEntry.put(Registers.LINK, link, false);
        }
        exit.operands = operands.toArray(new Value[0]);
      }
    }
    return results;
  }
}
