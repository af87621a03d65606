package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Phi;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replaces each phi by copies through a temp of its own, which is always safe (method I of Sreedhar
 * and others, "Translating out of static single assignment form", 1999). Linear in the phis'
 * operands. {@link CopyCoalescing} removes most of the copies again.
 */
final class SsaDestruction {
  private static final int SINKING_REACH = 32;

  private SsaDestruction() {}

  static void run(Procedure procedure) {
    Set<Value> carried = PhiSimplification.operandsIn(procedure);
    LoopAnalysis.find(procedure);
    List<BasicBlock> added = new ArrayList<>();
    for (BasicBlock block : procedure.blocks) {
      sinkSteps(block.instructions, carried);
    }
    for (BasicBlock block : procedure.blocks) {
      Map<BasicBlock, BasicBlock> edges = new HashMap<>();
      for (int i = 0; block.instructions.get(i) instanceof Phi phi; i++) {
        Temp carrier = new Temp();
        for (int k = 0; k < phi.sources.length; k++) {
          BasicBlock from = phi.sources[k];
          // A copy for the way out of a loop should not be made in every round.
          if (from.leavesLoopFor(block)
              && from.exit() instanceof Branch
              && !edges.containsKey(from)) {
            BasicBlock edge = FlowGraph.split(from, block);
            edges.put(from, edge);
            added.add(edge);
          }
          BasicBlock edge = edges.getOrDefault(from, from);
          edge.append(new Copy(edge.exit().position, carrier, phi.operands[k]));
        }
        block.instructions.set(i, new Copy(phi.position, phi.target(), carrier));
      }
    }
    FlowGraph.insert(procedure, added);
  }

  /** Puts the step of {@code a[i++]} after the last use of the old value, so both fit one temp. */
  private static void sinkSteps(List<Instruction> instructions, Set<Value> carried) {
    for (int i = instructions.size() - 2; i >= 0; i--) {
      if (!(instructions.get(i) instanceof Binary step)
          || !carried.contains(step.target())
          || !(step.operands[1] instanceof IntConstant amount)) {
        continue;
      }
      if (step.op == Op.ADD
          && instructions.get(instructions.size() - 1) instanceof Branch test
          && test.condition.isEquality()
          && test.operands[0].equals(step.operands[0])
          && test.operands[1] instanceof IntConstant bound) {
        // As in while (n--), where the new value can be tested as well as the old.
        test.operands =
            new Value[] {step.target(), new IntConstant(bound.value() + amount.value())};
      }
      int lastUse = i;
      for (int k = i + 1; k < Math.min(instructions.size() - 1, i + SINKING_REACH); k++) {
        List<Value> operands = Arrays.asList(instructions.get(k).operands);
        if (operands.contains(step.target())) {
          break;
        }
        lastUse = operands.contains(step.operands[0]) ? k : lastUse;
      }
      if (lastUse > i) {
        step.standBefore(instructions.get(lastUse + 1));
      }
      Collections.rotate(instructions.subList(i, lastUse + 1), -1);
    }
  }
}
