package dev.plover.lc4.c.optimize;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Phi;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Liveness;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Converts to SSA form, and propagates copies. Each block gets a phi for every temp that is live on
 * entry and the trivial ones are then removed, which takes no dominance frontiers (Aycock and
 * Horspool, "Simple generation of static single-assignment form", 2000). The cost is the sum of the
 * live sets, which {@link Optimizer#canHandle} bounds.
 */
final class SsaConstruction {
  private SsaConstruction() {}

  static void run(Procedure procedure) {
    Liveness liveness = new Liveness(procedure);
    List<List<Phi>> phis = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      phis.add(phisFor(block, liveness));
    }
    Value[] current = new Value[liveness.temps().size()];
    for (Temp temp : liveness.temps()) {
      // What is read before it is set may be anything.
      current[temp.id] = temp.spillSlot == null ? IntConstant.ZERO : temp;
    }
    VariableTracking variables = new VariableTracking(procedure);
    for (BasicBlock block : procedure.blocks) {
      Interrupts.check();
      List<Phi> own = phis.get(block.index);
      variables.enter(block);
      BitSet live = liveness.liveIn(block);
      for (int i = 0, id = live.nextSetBit(0); i < own.size(); i++, id = live.nextSetBit(id + 1)) {
        current[id] = own.get(i).target();
        variables.join(liveness.temps().get(id), own.get(i).target());
      }
      rename(block, own, current, variables);
      variables.leave();
      for (BasicBlock successor : block.successors()) {
        int edge = successor.predecessors.indexOf(block);
        int id = -1;
        for (Phi phi : phis.get(successor.index)) {
          id = liveness.liveIn(successor).nextSetBit(id + 1);
          phi.operands[edge] = current[id];
        }
      }
    }
    PhiSimplification.simplify(procedure);
  }

  private static List<Phi> phisFor(BasicBlock block, Liveness liveness) {
    List<Phi> phis = new ArrayList<>();
    BasicBlock[] sources = block.predecessors.toArray(new BasicBlock[0]);
    for (int i = sources.length == 0 ? 0 : liveness.liveIn(block).cardinality(); i > 0; i--) {
      phis.add(
          new Phi(
              block.instructions.get(0).position, new Temp(), sources, new Value[sources.length]));
    }
    return phis;
  }

  private static void rename(
      BasicBlock block, List<Phi> phis, Value[] current, VariableTracking variables) {
    List<Instruction> renamed = new ArrayList<>(phis);
    for (Instruction instruction : block.instructions) {
      variables.annotate(instruction);
      Value[] operands = instruction.operands;
      for (int i = 0; i < operands.length; i++) {
        operands[i] = operands[i] instanceof Temp temp ? current[temp.id] : operands[i];
      }
      Temp variable = instruction.result;
      if (variable != null) {
        instruction.result = new Temp();
        current[variable.id] = instruction instanceof Copy ? operands[0] : instruction.target();
        variables.assign(variable, current[variable.id]);
      }
      if (!(instruction instanceof Copy)) {
        renamed.add(instruction);
      }
    }
    block.instructions = renamed;
  }
}
