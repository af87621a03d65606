package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.StackSlot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tail merging of epilogues: returns that restore the same registers jump to one copy of that code,
 * where this saves words. It takes linear time.
 */
final class TailMerging {
  private static final int MIN_WORDS = 3;

  private TailMerging() {}

  static void merge(Procedure procedure, FrameLayout frame) {
    Map<List<Object>, List<BasicBlock>> byEnding = new LinkedHashMap<>();
    for (BasicBlock block : procedure.blocks) {
      if (block.exit() instanceof Return exit) {
        List<Object> ending =
            new ArrayList<>(List.of(frame.isAllocatedIn(block), exit.operands.length));
        List<Instruction> tail = tailOf(block);
        for (Instruction restore : tail.subList(0, tail.size() - 1)) {
          ending.add(restore.operands[0]);
        }
        if (tail.size() + exit.operands.length + (frame.isAllocatedIn(block) ? 1 : 0) >= MIN_WORDS
            || !procedure.optimized) {
          byEnding.putIfAbsent(ending, new ArrayList<>());
          requireNonNull(byEnding.get(ending)).add(block);
        }
      }
    }
    for (List<BasicBlock> alike : byEnding.values()) {
      if (alike.size() > 1) {
        share(alike, procedure, frame);
      }
    }
    FlowGraph.update(procedure);
  }

  private static void share(List<BasicBlock> alike, Procedure procedure, FrameLayout frame) {
    BasicBlock shared = new BasicBlock();

    List<Instruction> model = tailOf(alike.get(0));
    for (Instruction restore : model.subList(0, model.size() - 1)) {
      shared.instructions.add(new Load(procedure.end, restore.target(), restore.operands[0], 0));
    }
    shared.instructions.add(new Return(procedure.end, alike.get(0).exit().operands));
    frame.extend(alike.get(0), shared);
    procedure.blocks.add(shared);
    for (BasicBlock block : alike) {
      SourcePoint at = block.exit().position;
      tailOf(block).clear();
      block.instructions.add(new Jump(at, shared));

      if (block.isEmpty() && frame.isAllocatedBefore(block) == frame.isAllocatedIn(block)) {
        for (BasicBlock from : block.predecessors) {
          from.redirect(block, shared);
        }
      }
    }
  }

  /** Returns a view of a block's return, and of the reloading of R5 and R7 just before it. */
  private static List<Instruction> tailOf(BasicBlock block) {
    List<Instruction> instructions = block.instructions;
    int start = instructions.size() - 1;
    for (int register : new int[] {CallingConvention.LINK, CallingConvention.FRAME}) {
      if (start > 0
          && instructions.get(start - 1) instanceof Load load
          && load.target().id == register
          && load.operands[0] instanceof Address address
          && address.object() instanceof StackSlot slot
          && slot.area == StackSlot.Area.SPILL) {
        start--;
      }
    }
    return instructions.subList(start, instructions.size());
  }
}
