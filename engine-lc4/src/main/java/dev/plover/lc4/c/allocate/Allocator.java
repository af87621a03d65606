package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Assigns registers in one walk over the blocks, moving temps to and from the stack as it goes, and
 * then mends the edges on which two blocks disagree. The walk is rehearsed, to learn what each loop
 * ends with, which temps outlive calls, and which have to be stored.
 *
 * <p>The caller's R5 and the return address are temps like any other, so they are saved only on the
 * paths that need their registers.
 */
public final class Allocator {
  private static final int WALKS = 3;

  private final Procedure procedure;
  private final Temp[] registers = new Temp[Registers.COUNT];
  private final RegisterFile onEntry = new RegisterFile();
  private final NextUses uses;
  private final Preferences preferences;
  private final Joins joins;
  private final List<RegisterFile> starts = new ArrayList<>();
  private final List<List<Instruction>> code = new ArrayList<>();
  private List<RegisterFile> ends = List.of();
  private Spills spills;

  private Allocator(Procedure procedure) {
    this.procedure = procedure;
    for (int number = 0; number < registers.length; number++) {
      registers[number] = new Temp();
      registers[number].id = number;
    }
    List<Temp> saved = procedure.optimised ? List.of(new Temp(), new Temp()) : List.of();
    for (Block block : procedure.blocks) {
      if (block.exit() instanceof Return exit) {
        List<Value> operands = new ArrayList<>(Arrays.asList(exit.operands));
        operands.addAll(saved);
        exit.operands = operands.toArray(new Value[0]);
      }
    }
    uses = new NextUses(procedure);
    preferences =
        new Preferences(
            Registers.CALLER_SAVED | (procedure.optimised ? 1 << Registers.FRAME : 0),
            uses.temps().size());
    joins = new Joins(uses, preferences);
    spills = new Spills(uses.temps());
    // A function that never returns has nothing to save.
    if (!saved.isEmpty() && saved.get(0).id >= 0) {
      onEntry.put(Registers.FRAME, saved.get(0), false);
      onEntry.put(Registers.LINK, saved.get(1), false);
      preferences.pin(saved.get(0));
      preferences.pin(saved.get(1));
    }
  }

  /** Leaves only registers as temps, and returns how many spill words the frame needs. */
  public static int run(Procedure procedure) {
    Operands.fit(procedure);
    Allocator allocator = new Allocator(procedure);
    for (int walk = procedure.optimised ? WALKS : 1; walk > 0; walk--) {
      allocator.walk();
      if (allocator.isSettled()) {
        break;
      }
    }
    return allocator.finish();
  }

  /** Straight code that stores nothing would come out the same from another walk. */
  private boolean isSettled() {
    for (Block block : procedure.blocks) {
      if (block.loop != null) {
        return false;
      }
    }
    return !spills.wouldLearn();
  }

  private void walk() {
    List<RegisterFile> rehearsed = ends;
    ends = new ArrayList<>();
    starts.clear();
    code.clear();
    spills = new Spills(uses.temps());
    preferences.forgetFavourites();
    for (Block block : procedure.blocks) {
      if (block.exit() instanceof Return exit && exit.operands.length % 2 == 1) {
        preferences.favour((Temp) exit.operands[0], Registers.RESULT);
      }
    }
    for (Block block : procedure.blocks) {
      RegisterFile file = startOf(block, rehearsed);
      starts.add(file.copy());
      Moves moves =
          new Moves(registers, spills, block.instructions.get(0).position, block.frequency);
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
  }

  private RegisterFile startOf(Block block, List<RegisterFile> rehearsed) {
    if (block.index == 0) {
      return onEntry.copy();
    }
    RegisterFile entry = joins.merge(block, ends);
    if (!FlowGraph.isHeader(block)) {
      return entry;
    }
    if (rehearsed.isEmpty()) {
      return joins.guess(block, entry);
    }
    Block latch = block.predecessors.get(block.predecessors.size() - 1);
    for (Block from : block.predecessors) {
      latch =
          from.index >= block.index && from.frequencyTo(block) > latch.frequencyTo(block)
              ? from
              : latch;
    }
    return joins.steady(block, entry, rehearsed.get(latch.index));
  }

  private int finish() {
    Map<Block, Map<Block, List<Instruction>>> mends = new LinkedHashMap<>();
    for (Block from : procedure.blocks) {
      Map<Block, List<Instruction>> byTarget = new LinkedHashMap<>();
      for (Block to : from.successors()) {
        Moves moves = new Moves(registers, spills, from.exit().position, from.frequencyTo(to));
        moves.transfer(ends.get(from.index), starts.get(to.index), uses.atStart(to));
        byTarget.put(to, moves.code);
      }
      mends.put(from, byTarget);
    }
    SpillWords words = new SpillWords(procedure, uses);
    List<Block> added = new ArrayList<>();
    for (Map.Entry<Block, Map<Block, List<Instruction>>> edges : mends.entrySet()) {
      Block from = edges.getKey();
      from.instructions = code.get(from.index);
      for (Map.Entry<Block, List<Instruction>> edge : edges.getValue().entrySet()) {
        Block place = from;
        if (from.exit() instanceof Branch && !edge.getValue().isEmpty()) {
          place = FlowGraph.split(from, edge.getKey());
          added.add(place);
        }
        place.instructions.addAll(place.instructions.size() - 1, edge.getValue());
      }
    }
    FlowGraph.insert(procedure, added);
    spills.removeNeedless(procedure);
    return words.assign(procedure);
  }
}
