package dev.plover.lc4.c.optimize;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CfgLoop;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Loop-invariant code motion: moves what every iteration would compute alike into the preheader.
 * Each instruction is visited once for each loop around it, and each load is compared with the
 * stores of that loop.
 */
final class LoopInvariantCodeMotion {
  /** What runs in fewer of a loop's rounds than this is not worth a register. */
  private static final double MIN_SHARE = 0.2;

  /** What runs in more of the rounds than this is under no condition but the loop's own. */
  private static final double SURE_SHARE = 0.8;

  private LoopInvariantCodeMotion() {}

  /** Gives each loop a block through which alone it is entered. Not for SSA form. */
  static void addPreheaders(Procedure procedure) {
    List<BasicBlock> added = new ArrayList<>();
    for (BasicBlock header : procedure.blocks) {
      if (FlowGraph.isHeader(header)) {
        BasicBlock preheader = FlowGraph.split(header.predecessors.get(0), header);
        boolean oneLine = true;
        for (BasicBlock from : header.predecessors) {
          if (from.index < header.index) {
            from.redirect(header, preheader);
            oneLine &= from.exit().position.isOnLineOf(preheader.exit().position);
          }
        }
        if (!oneLine) {
          // The line of one way in would be false for the others.
          preheader.exit().position = header.instructions.get(0).position;
        }
        added.add(preheader);
      }
    }
    FlowGraph.insert(procedure, added);
  }

  static void hoist(Procedure procedure) {
    List<CfgLoop> loops = LoopAnalysis.find(procedure);
    procedure.numberTemps();
    for (CfgLoop loop : loops) {
      List<BasicBlock> entries = loop.header.predecessors;
      if (loop.isNatural()
          && loop.contains(entries.get(1))
          && entries.get(0).exit() instanceof Jump) {
        hoist(loop, entries.get(0), !procedure.checked);
      }
    }
  }

  private static void hoist(CfgLoop loop, BasicBlock preheader, boolean hoistsDivisions) {
    BitSet varying = new BitSet();
    List<Store> stores = new ArrayList<>();
    for (BasicBlock block : loop.blocks) {
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Call) {
          // The value would be reloaded after each call, which is no quicker than computing it.
          return;
        } else if (instruction instanceof Store store) {
          stores.add(store);
        } else if (instruction.result != null) {
          varying.set(instruction.result.id);
        }
      }
    }
    for (BasicBlock block : loop.blocks) {
      List<Instruction> kept = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        if (block.frequency >= loop.header.frequency * MIN_SHARE
            && (hoistsDivisions
                || !(instruction instanceof Binary binary && binary.op.isDivision()))
            && isInvariant(instruction, varying, stores)) {
          if (instruction instanceof Binary binary
              && block.frequency < loop.header.frequency * SURE_SHARE) {
            // The source may have tested the sign first.
            binary.remainder = null;
          }
          instruction.standBefore(preheader.exit());
          preheader.append(instruction);
          varying.clear(instruction.target().id);
        } else {
          kept.add(instruction);
        }
      }
      block.instructions = kept;
    }
  }

  private static boolean isInvariant(Instruction instruction, BitSet varying, List<Store> stores) {
    Interrupts.check();
    for (Value operand : instruction.operands) {
      if (operand instanceof Temp temp && varying.get(temp.id)) {
        return false;
      }
    }
    if (!(instruction instanceof Load load)) {
      return instruction instanceof Binary;
    }
    for (Store store : stores) {
      if (store.mayOverlap(load)) {
        return false;
      }
    }
    // The loop may never have reached the load, so it must be one that cannot fault.
    return !load.isVolatile
        && load.operands[0] instanceof Address address
        && load.offset >= 0
        && load.offset < address.object().words();
  }
}
