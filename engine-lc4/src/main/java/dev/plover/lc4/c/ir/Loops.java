package dev.plover.lc4.c.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Finds loops, and from them guesses how often each block runs. */
public final class Loops {
  /** How many times a loop is taken to go round. */
  public static final int ITERATIONS = 8;

  private static final double MAX_FREQUENCY = 1e12;

  /** Only thousands of gotos, each back over thousands of blocks, come to this. */
  private static final int MAX_MEMBERSHIPS = 10_000_000;

  private Loops() {}

  /** Returns the loops of a procedure whose flow graph is up to date, inner ones first. */
  public static List<Loop> find(Procedure procedure) {
    List<Block> blocks = procedure.blocks;
    for (Block block : blocks) {
      block.loop = null;
    }
    List<Loop> loops = new ArrayList<>();
    int memberships = 0;
    for (int i = blocks.size() - 1; i >= 0; i--) {
      if (FlowGraph.isHeader(blocks.get(i))) {
        loops.add(loopAt(blocks.get(i), blocks));
        memberships += loops.get(loops.size() - 1).blocks.size();
      }
      if (memberships > MAX_MEMBERSHIPS) {
        throw new TooLarge();
      }
    }
    for (Block block : blocks) {
      double entries = block.index == 0 ? 1 : 0;
      for (Block from : block.predecessors) {
        entries += from.index < block.index ? from.frequencyTo(block) : 0;
      }
      block.frequency =
          Math.min(FlowGraph.isHeader(block) ? entries * ITERATIONS : entries, MAX_FREQUENCY);
    }
    return loops;
  }

  private static Loop loopAt(Block header, List<Block> blocks) {
    Loop loop = new Loop(header);
    loop.members.set(header.index);
    Deque<Block> pending = new ArrayDeque<>(List.of(header));
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      for (Block from : block.predecessors) {
        if (from.index < header.index) {
          loop.natural &= block == header;
        } else if (!loop.contains(from)) {
          loop.members.set(from.index);
          pending.push(from);
        }
      }
    }
    for (int i = header.index; i >= 0; i = loop.members.nextSetBit(i + 1)) {
      Block block = blocks.get(i);
      loop.blocks.add(block);
      if (block.loop == null) {
        block.loop = loop;
      }
    }
    return loop;
  }
}
