package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One attempt at a procedure's registers, which leaves the procedure as it is until applied. */
final class Walk {
  /** Code for an edge on which two blocks disagree. */
  private record Mend(Block from, Block to, List<Instruction> code) {}

  private final Procedure procedure;
  private final Temp[] registers = new Temp[Registers.COUNT];
  private final NextUses uses;
  private final Preferences preferences;
  private final Joins joins;
  private final Spills spills;
  private final List<RegisterFile> starts = new ArrayList<>();
  private final List<RegisterFile> ends = new ArrayList<>();
  private final List<List<Instruction>> code = new ArrayList<>();
  private final List<Mend> mends = new ArrayList<>();
  private double cost;

  /** Walks the blocks in order, with what an earlier walk found out. */
  Walk(
      Procedure procedure,
      NextUses uses,
      Preferences preferences,
      RegisterFile onEntry,
      @Nullable Walk earlier) {
    this.procedure = procedure;
    this.uses = uses;
    this.preferences = preferences;
    this.joins = new Joins(uses, preferences);
    this.spills = new Spills(uses.temps());
    for (int number = 0; number < registers.length; number++) {
      registers[number] = new Temp();
      registers[number].id = number;
    }
    for (Block block : procedure.blocks) {
      visit(block, block.index == 0 ? onEntry.copy() : startOf(block, earlier));
    }
    for (Block from : procedure.blocks) {
      for (Block to : from.successors()) {
        mend(from, to);
      }
    }
    Set<Instruction> needless = spills.needless();
    for (Block block : procedure.blocks) {
      code.get(block.index).removeAll(needless);
      cost += Costs.of(code.get(block.index), block.frequency);
    }
    for (Mend mend : mends) {
      mend.code().removeAll(needless);
      double frequency = mend.from().frequencyTo(mend.to());
      cost +=
          Costs.of(mend.code(), frequency)
              + (mend.code().isEmpty() ? 0 : Costs.ofDetour(mend.from(), mend.to()));
    }
  }

  double cost() {
    return cost;
  }

  /** Returns whether another walk could come out differently. */
  boolean hasLearnt() {
    for (Block block : procedure.blocks) {
      if (block.loop != null) {
        return true;
      }
    }
    return spills.hasSurprises();
  }

  private RegisterFile startOf(Block block, @Nullable Walk earlier) {
    RegisterFile entry = joins.merge(block, ends);
    if (!FlowGraph.isHeader(block)) {
      return entry;
    }
    if (earlier == null) {
      return joins.guess(block, entry);
    }
    Block latch = block.predecessors.get(block.predecessors.size() - 1);
    for (Block from : block.predecessors) {
      latch =
          from.index >= block.index && from.frequencyTo(block) > latch.frequencyTo(block)
              ? from
              : latch;
    }
    return joins.steady(block, entry, earlier.ends.get(latch.index));
  }

  private void visit(Block block, RegisterFile file) {
    starts.add(file.copy());
    Moves moves = new Moves(registers, spills, block.instructions.get(0).position, block.frequency);
    for (int register = 0; block.index == 0 && register < Registers.COUNT; register++) {
      Temp arriving = file.holder(register);
      if (arriving != null) {
        moves.defined(register, arriving);
      }
    }
    int reserved = block.loop == null ? 0 : starts.get(block.loop.header.index).occupied();
    new BlockWalk(block, uses, preferences, file, moves, reserved).run();
    code.add(moves.code);
    ends.add(file);
  }

  private void mend(Block from, Block to) {
    double weight = from.frequencyTo(to) + Costs.ofDetour(from, to);
    Moves moves = new Moves(registers, spills, from.exit().position, weight);
    moves.transfer(ends.get(from.index), starts.get(to.index), uses.atStart(to));
    if (!moves.code.isEmpty()) {
      mends.add(new Mend(from, to, moves.code));
    }
  }

  /** Gives the procedure this walk's code. */
  void apply() {
    for (Block block : procedure.blocks) {
      block.instructions = code.get(block.index);
    }
    List<Block> added = new ArrayList<>();
    for (Mend mend : mends) {
      Block place = mend.from();
      if (place.exit() instanceof Branch) {
        place = FlowGraph.split(mend.from(), mend.to());
        added.add(place);
      }
      place.instructions.addAll(place.instructions.size() - 1, mend.code());
    }
    FlowGraph.insert(procedure, added);
  }
}
