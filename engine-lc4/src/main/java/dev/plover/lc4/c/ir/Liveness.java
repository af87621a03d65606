package dev.plover.lc4.c.ir;

import dev.plover.api.support.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Live-variable analysis, for code without phis: backward data flow with a worklist. It takes a
 * pass over the instructions for each level of loop nesting.
 */
public final class Liveness {
  private final List<Temp> temps;
  private final BitSet[] liveIn;

  /** Numbers the temps of a procedure whose flow graph is up to date. */
  public Liveness(Procedure procedure) {
    temps = procedure.numberTemps();
    List<BasicBlock> blocks = procedure.blocks;
    liveIn = new BitSet[blocks.size()];
    Arrays.fill(liveIn, new BitSet());
    BitSet worklist = new BitSet();
    worklist.set(0, blocks.size());
    for (int i = blocks.size() - 1; i >= 0; i = worklist.length() - 1) {
      Interrupts.check();
      worklist.clear(i);
      BasicBlock block = blocks.get(i);
      BitSet live = liveOut(block);
      for (int k = block.instructions.size() - 1; k >= 0; k--) {
        stepBack(block.instructions.get(k), live);
      }
      if (!live.equals(liveIn[i])) {
        liveIn[i] = live;
        for (BasicBlock from : block.predecessors) {
          worklist.set(from.index);
        }
      }
    }
  }

  /** Returns the temps, by id. */
  public List<Temp> temps() {
    return temps;
  }

  /** Returns a set that must not be changed. */
  public BitSet liveIn(BasicBlock block) {
    return liveIn[block.index];
  }

  /** Returns a new set. */
  public BitSet liveOut(BasicBlock block) {
    BitSet live = new BitSet();
    for (BasicBlock successor : block.successors()) {
      live.or(liveIn[successor.index]);
    }
    return live;
  }

  /** Drops each binding whose temp is dead, and so may have lost its place to another. */
  public static void dropDeadBindings(Procedure procedure) {
    if (procedure.tracked.isEmpty()) {
      return;
    }
    Liveness liveness = new Liveness(procedure);
    for (BasicBlock block : procedure.blocks) {
      Interrupts.check();
      BitSet live = liveness.liveOut(block);
      for (int i = block.instructions.size() - 1; i >= 0; i--) {
        Instruction instruction = block.instructions.get(i);
        stepBack(instruction, live);
        List<Binding> kept = new ArrayList<>();
        for (Binding binding : instruction.bindings) {
          if (!(binding.value() instanceof Temp temp) || liveness.contains(live, temp)) {
            kept.add(binding);
          }
        }
        instruction.bindings = kept;
      }
    }
  }

  /** A temp that is no longer in the code may still have the id that is now another's. */
  private boolean contains(BitSet live, Temp temp) {
    return temp.id >= 0 && live.get(temp.id) && temps.get(temp.id) == temp;
  }

  /** Turns what is live after an instruction into what is live before it. */
  public static void stepBack(Instruction instruction, BitSet live) {
    if (instruction.result != null) {
      live.clear(instruction.result.id);
    }
    for (Value operand : instruction.operands) {
      if (operand instanceof Temp temp) {
        live.set(temp.id);
      }
    }
  }
}
