package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Slot;
import dev.plover.lc4.c.report.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Has returns that end alike jump to one copy of that ending, where this saves words. */
final class SharedReturns {
  private static final int MIN_WORDS = 3;

  private SharedReturns() {}

  static void merge(Procedure procedure, Frame frame) {
    Map<List<Object>, List<Block>> byEnding = new LinkedHashMap<>();
    for (Block block : procedure.blocks) {
      if (block.exit() instanceof Return exit) {
        List<Object> ending =
            new ArrayList<>(List.of(frame.isLoweredIn(block), exit.operands.length));
        List<Instruction> tail = tailOf(block);
        for (Instruction restore : tail.subList(0, tail.size() - 1)) {
          ending.add(restore.operands[0]);
        }
        if (tail.size() + exit.operands.length + (frame.isLoweredIn(block) ? 1 : 0) >= MIN_WORDS
            || !procedure.optimised) {
          byEnding.putIfAbsent(ending, new ArrayList<>());
          requireNonNull(byEnding.get(ending)).add(block);
        }
      }
    }
    for (List<Block> alike : byEnding.values()) {
      if (alike.size() > 1) {
        share(alike, procedure, frame);
      }
    }
    FlowGraph.update(procedure);
  }

  private static void share(List<Block> alike, Procedure procedure, Frame frame) {
    Block shared = new Block();

    List<Instruction> model = tailOf(alike.get(0));
    for (Instruction restore : model.subList(0, model.size() - 1)) {
      shared.instructions.add(new Load(procedure.end, restore.target(), restore.operands[0], 0));
    }
    shared.instructions.add(new Return(procedure.end, alike.get(0).exit().operands));
    frame.extend(alike.get(0), shared);
    procedure.blocks.add(shared);
    for (Block block : alike) {
      Position at = block.exit().position;
      tailOf(block).clear();
      block.instructions.add(new Jump(at, shared));

      if (block.isEmpty() && frame.isLoweredBefore(block) == frame.isLoweredIn(block)) {
        for (Block from : block.predecessors) {
          from.redirect(block, shared);
        }
      }
    }
  }

  /** Returns a view of a block's return, and of the reloading of R5 and R7 just before it. */
  private static List<Instruction> tailOf(Block block) {
    List<Instruction> instructions = block.instructions;
    int start = instructions.size() - 1;
    for (int register : new int[] {Registers.LINK, Registers.FRAME}) {
      if (start > 0
          && instructions.get(start - 1) instanceof Load load
          && load.target().id == register
          && load.operands[0] instanceof Address address
          && address.object() instanceof Slot slot
          && slot.area == Slot.Area.SPILL) {
        start--;
      }
    }
    return instructions.subList(start, instructions.size());
  }
}
