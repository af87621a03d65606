package dev.plover.lc4.c.optimize;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Phi;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Removes trivial phis, which keeps SSA form minimal as values are replaced and edges are removed.
 * It repeats until nothing changes: quadratic in the phis at worst, and a few rounds in practice.
 */
final class PhiSimplification {
  private PhiSimplification() {}

  /** Removes the phis that have only one value, and puts every replacement into effect. */
  static void simplify(Procedure procedure) {
    List<Phi> phis = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      for (Instruction instruction : block.instructions) {
        if (instruction instanceof Phi phi) {
          keepOnly(phi, block.predecessors);
          phis.add(phi);
        }
      }
    }
    for (int before = -1; before != phis.size(); ) {
      Interrupts.check();
      before = phis.size();
      List<Phi> left = new ArrayList<>();
      for (Phi phi : phis) {
        if (!replaceIfTrivial(phi)) {
          left.add(phi);
        }
      }
      phis = left;
    }
    for (BasicBlock block : procedure.blocks) {
      List<Instruction> kept = new ArrayList<>();
      for (Instruction instruction : block.instructions) {
        Temp result = instruction.result;
        if (result == null || result.replacement == null) {
          resolveOperands(instruction);
          kept.add(instruction);
        }
        if (result != null) {
          result.definition = instruction;
        }
      }
      block.instructions = kept;
    }
  }

  /** Drops a phi's operands from all but some of its sources. */
  static void keepOnly(Phi phi, List<BasicBlock> sources) {
    if (phi.sources.length == sources.size()) {
      return;
    }
    Set<BasicBlock> wanted = new HashSet<>(sources);
    List<BasicBlock> blocks = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < phi.sources.length; i++) {
      if (wanted.contains(phi.sources[i])) {
        blocks.add(phi.sources[i]);
        values.add(phi.operands[i]);
      }
    }
    phi.sources = blocks.toArray(new BasicBlock[0]);
    phi.operands = values.toArray(new Value[0]);
  }

  static boolean replaceIfTrivial(Phi phi) {
    resolveOperands(phi);
    Value only = null;
    for (Value operand : phi.operands) {
      if (!operand.equals(phi.result)) {
        if (only != null && !only.equals(operand)) {
          return false;
        }
        only = operand;
      }
    }
    phi.target().replacement = only == null ? IntConstant.ZERO : only;
    return true;
  }

  static void resolveOperands(Instruction instruction) {
    Value[] operands = instruction.operands;
    for (int i = 0; i < operands.length; i++) {
      Value value = operands[i];
      while (value instanceof Temp temp && temp.replacement != null) {
        value = temp.replacement;
      }
      if (operands[i] instanceof Temp first && first.replacement != null) {
        first.replacement = value;
      }
      operands[i] = value;
    }
  }

  /** Returns the temps that some phi reads: mostly the next values of loop variables. */
  static Set<Value> operandsIn(Procedure procedure) {
    Set<Value> operands = new HashSet<>();
    for (Instruction instruction : procedure.instructions()) {
      if (instruction instanceof Phi) {
        Collections.addAll(operands, instruction.operands);
      }
    }
    return operands;
  }
}
