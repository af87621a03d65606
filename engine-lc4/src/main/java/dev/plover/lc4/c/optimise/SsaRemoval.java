package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Phi;
import dev.plover.lc4.c.ir.Loops;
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
 * Replaces each phi by copies through a temp of its own, which is always safe (Sreedhar and others,
 * "Translating out of static single assignment form", 1999). {@link Coalescing} removes most again.
 */
final class SsaRemoval {
  private static final int SINKING_REACH = 32;

  private SsaRemoval() {}

  static void run(Procedure procedure) {
    Set<Value> carried = Phis.operandsIn(procedure);
    Loops.find(procedure);
    List<Block> added = new ArrayList<>();
    for (Block block : procedure.blocks) {
      sinkSteps(block.instructions, carried);
    }
    for (Block block : procedure.blocks) {
      Map<Block, Block> edges = new HashMap<>();
      for (int i = 0; block.instructions.get(i) instanceof Phi phi; i++) {
        Temp carrier = new Temp();
        for (int k = 0; k < phi.sources.length; k++) {
          Block from = phi.sources[k];
          // A copy for the way out of a loop should not be made in every round.
          if (from.leavesLoopFor(block)
              && from.exit() instanceof Branch
              && !edges.containsKey(from)) {
            Block edge = FlowGraph.split(from, block);
            edges.put(from, edge);
            added.add(edge);
          }
          Block edge = edges.getOrDefault(from, from);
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
          || !(step.operands[1] instanceof Constant amount)) {
        continue;
      }
      if (step.op == Op.ADD
          && instructions.get(instructions.size() - 1) instanceof Branch test
          && test.condition.isEquality()
          && test.operands[0].equals(step.operands[0])
          && test.operands[1] instanceof Constant bound) {
        // As in while (n--), where the new value can be tested as well as the old.
        test.operands = new Value[] {step.target(), new Constant(bound.value() + amount.value())};
      }
      int lastUse = i;
      for (int k = i + 1; k < Math.min(instructions.size() - 1, i + SINKING_REACH); k++) {
        List<Value> operands = Arrays.asList(instructions.get(k).operands);
        if (operands.contains(step.target())) {
          break;
        }
        lastUse = operands.contains(step.operands[0]) ? k : lastUse;
      }
      Collections.rotate(instructions.subList(i, lastUse + 1), -1);
    }
  }
}
