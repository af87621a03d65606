package dev.plover.lc4.c.allocate;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at allocating a procedure's registers. The procedure is unchanged until {@link
 * #apply}.
 */
final class AllocationPass {
  /** Code for an edge on which two blocks disagree. */
  private record EdgeFixup(BasicBlock from, BasicBlock to, List<Instruction> code) {}

  private final Procedure procedure;
  private final Temp[] registers = new Temp[CallingConvention.COUNT];
  private final NextUseAnalysis uses;
  private final RegisterHints hints;
  private final JoinPlanner joins;
  private final SpillPlacement spills;
  private final List<RegisterAssignment> starts = new ArrayList<>();
  private final List<RegisterAssignment> ends = new ArrayList<>();
  private final List<List<Instruction>> code = new ArrayList<>();
  private final List<EdgeFixup> fixups = new ArrayList<>();
  private double cost;

  /** Walks the blocks in order, with what an earlier pass found out. */
  AllocationPass(
      Procedure procedure,
      NextUseAnalysis uses,
      RegisterHints hints,
      RegisterAssignment onEntry,
      @Nullable AllocationPass earlier) {
    this.procedure = procedure;
    this.uses = uses;
    this.hints = hints;
    this.joins = new JoinPlanner(uses, hints);
    this.spills = new SpillPlacement(uses.temps());
    for (int number = 0; number < registers.length; number++) {
      registers[number] = new Temp();
      registers[number].id = number;
    }
    for (BasicBlock block : procedure.blocks) {
      visit(block, block.index == 0 ? onEntry.copy() : startOf(block, earlier));
    }
    for (BasicBlock from : procedure.blocks) {
      for (BasicBlock to : from.successors()) {
        fixup(from, to);
      }
    }
    Set<Instruction> redundantStores = spills.redundantStores();
    for (BasicBlock block : procedure.blocks) {
      code.get(block.index).removeAll(redundantStores);
      cost += CostModel.of(code.get(block.index), block.frequency);
    }
    for (EdgeFixup fixup : fixups) {
      fixup.code().removeAll(redundantStores);
      double frequency = fixup.from().frequencyTo(fixup.to());
      cost +=
          CostModel.of(fixup.code(), frequency)
              + (fixup.code().isEmpty() ? 0 : CostModel.ofDetour(fixup.from(), fixup.to()));
    }
  }

  double cost() {
    return cost;
  }

  /** Returns whether another pass could come out differently. */
  boolean canImprove() {
    for (BasicBlock block : procedure.blocks) {
      if (block.loop != null) {
        return true;
      }
    }
    return spills.hasUnexpectedSpills();
  }

  private RegisterAssignment startOf(BasicBlock block, @Nullable AllocationPass earlier) {
    RegisterAssignment entry = joins.merge(block, ends);
    if (!FlowGraph.isHeader(block)) {
      return entry;
    }
    if (earlier == null) {
      return joins.guess(block, entry);
    }
    BasicBlock latch = block.predecessors.get(block.predecessors.size() - 1);
    for (BasicBlock from : block.predecessors) {
      latch =
          from.index >= block.index && from.frequencyTo(block) > latch.frequencyTo(block)
              ? from
              : latch;
    }
    return joins.fromBackEdge(block, entry, earlier.ends.get(latch.index));
  }

  private void visit(BasicBlock block, RegisterAssignment file) {
    starts.add(file.copy());
    MoveEmitter moves =
        new MoveEmitter(registers, spills, block.instructions.get(0).position, block.frequency);
    for (int register = 0; block.index == 0 && register < CallingConvention.COUNT; register++) {
      Temp arriving = file.holder(register);
      if (arriving != null) {
        moves.defined(register, arriving);
      }
    }
    int reserved = block.loop == null ? 0 : starts.get(block.loop.header.index).occupied();
    new BlockAllocator(block, uses, hints, file, moves, reserved).run();
    code.add(moves.code);
    ends.add(file);
  }

  private void fixup(BasicBlock from, BasicBlock to) {
    Interrupts.check();
    double weight = from.frequencyTo(to) + CostModel.ofDetour(from, to);
    MoveEmitter moves = new MoveEmitter(registers, spills, from.exit().position, weight);
    moves.transfer(ends.get(from.index), starts.get(to.index), uses.liveIn(to));
    if (!moves.code.isEmpty()) {
      fixups.add(new EdgeFixup(from, to, moves.code));
    }
  }

  /** Gives the procedure this pass's code. */
  void apply() {
    for (BasicBlock block : procedure.blocks) {
      block.instructions = code.get(block.index);
    }
    List<BasicBlock> added = new ArrayList<>();
    for (EdgeFixup fixup : fixups) {
      BasicBlock place = fixup.from();
      if (place.exit() instanceof Branch) {
        place = FlowGraph.split(fixup.from(), fixup.to());
        added.add(place);
      }
      for (Instruction move : fixup.code()) {
        move.standBefore(place.exit());
      }
      place.instructions.addAll(place.instructions.size() - 1, fixup.code());
    }
    FlowGraph.insert(procedure, added);
  }
}
