package dev.plover.lc4.c.ir;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which temps hold a value that may yet be read, for code without phis. */
public final class Liveness {
  private final List<Temp> temps;
  private final BitSet[] atStart;

  /** Numbers the temps of a procedure whose flow graph is up to date. */
  public Liveness(Procedure procedure) {
    temps = procedure.numberTemps();
    List<Block> blocks = procedure.blocks;
    atStart = new BitSet[blocks.size()];
    Arrays.fill(atStart, new BitSet());
    BitSet stale = new BitSet();
    stale.set(0, blocks.size());
    for (int i = blocks.size() - 1; i >= 0; i = stale.length() - 1) {
      stale.clear(i);
      Block block = blocks.get(i);
      BitSet live = atEnd(block);
      for (int k = block.instructions.size() - 1; k >= 0; k--) {
        stepBack(block.instructions.get(k), live);
      }
      if (!live.equals(atStart[i])) {
        atStart[i] = live;
        for (Block from : block.predecessors) {
          stale.set(from.index);
        }
      }
    }
  }

  /** Returns the temps, by id. */
  public List<Temp> temps() {
    return temps;
  }

  /** Returns a set that must not be changed. */
  public BitSet atStart(Block block) {
    return atStart[block.index];
  }

  /** Returns a new set. */
  public BitSet atEnd(Block block) {
    BitSet live = new BitSet();
    for (Block successor : block.successors()) {
      live.or(atStart[successor.index]);
    }
    return live;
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
