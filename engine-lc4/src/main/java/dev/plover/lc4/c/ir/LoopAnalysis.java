package dev.plover.lc4.c.ir;

import dev.plover.api.support.Interrupts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Finds loops by walking backwards from each back edge, and estimates from them how often each
 * block runs. Each block is visited once for each loop around it.
 */
public final class LoopAnalysis {
  /** How many times a loop is taken to go round. */
  public static final int ITERATIONS = 8;

  private static final double MAX_FREQUENCY = 1e12;

  /**
   * The limit on the sum of all loops' sizes, which only thousands of long backward gotos reach.
   */
  private static final int MAX_MEMBERSHIPS = 10_000_000;

  private LoopAnalysis() {}

  /** Returns the loops of a procedure whose flow graph is up to date, inner ones first. */
  public static List<CfgLoop> find(Procedure procedure) {
    List<BasicBlock> blocks = procedure.blocks;
    for (BasicBlock block : blocks) {
      block.loop = null;
    }
    List<CfgLoop> loops = new ArrayList<>();
    int memberships = 0;
    for (int i = blocks.size() - 1; i >= 0; i--) {
      if (FlowGraph.isHeader(blocks.get(i))) {
        loops.add(loopAt(blocks.get(i), blocks));
        memberships += loops.get(loops.size() - 1).blocks.size();
      }
      if (memberships > MAX_MEMBERSHIPS) {
        throw new CodeTooLargeException();
      }
    }
    for (BasicBlock block : blocks) {
      double entries = block.index == 0 ? 1 : 0;
      for (BasicBlock from : block.predecessors) {
        entries += from.index < block.index ? from.frequencyTo(block) : 0;
      }
      block.frequency =
          Math.min(FlowGraph.isHeader(block) ? entries * ITERATIONS : entries, MAX_FREQUENCY);
    }
    return loops;
  }

  /** Returns the sum of the loops' sizes, or else some number above a limit. It changes nothing. */
  public static int totalSize(Procedure procedure, int limit) {
    int total = 0;
    for (BasicBlock block : procedure.blocks) {
      if (total <= limit && FlowGraph.isHeader(block)) {
        total += membersOf(block).members.cardinality();
      }
    }
    return total;
  }

  private static CfgLoop membersOf(BasicBlock header) {
    Interrupts.check();
    CfgLoop loop = new CfgLoop(header);
    loop.members.set(header.index);
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(header));
    while (!pending.isEmpty()) {
      BasicBlock block = pending.pop();
      for (BasicBlock from : block.predecessors) {
        if (from.index < header.index) {
          loop.natural &= block == header;
        } else if (!loop.contains(from)) {
          loop.members.set(from.index);
          pending.push(from);
        }
      }
    }
    return loop;
  }

  private static CfgLoop loopAt(BasicBlock header, List<BasicBlock> blocks) {
    CfgLoop loop = membersOf(header);
    for (int i = header.index; i >= 0; i = loop.members.nextSetBit(i + 1)) {
      BasicBlock block = blocks.get(i);
      loop.blocks.add(block);
      if (block.loop == null) {
        block.loop = loop;
      }
    }
    return loop;
  }
}
