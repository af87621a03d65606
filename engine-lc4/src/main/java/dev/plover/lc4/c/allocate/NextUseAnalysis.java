package dev.plover.lc4.c.allocate;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.CodeTooLargeException;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Global next-use distances, by backward data-flow analysis (Braun and Hack, "Register spilling and
 * live-range splitting for SSA-form programs", 2009). A call counts as a long way, and leaving a
 * loop as a longer one. It takes one sweep over the live sets for each level of loop nesting.
 */
final class NextUseAnalysis {
  static final int NEVER = Integer.MAX_VALUE;
  static final int PAST_CALL = 200;
  static final int PAST_LOOP = 100_000;

  /** After {@link OperandLegalizer} an instruction has no more operands than a return's three. */
  private static final int MAX_OPERANDS = 3;

  private static final int STRIDE = MAX_OPERANDS + 2;
  private static final int MAX_EFFORT = 20_000_000;
  private static final int FARTHEST = NEVER / 4;

  /** With more blocks than this, following constants between them would take too much memory. */
  private static final int MAX_BLOCKS_SHARING_CONSTANTS = 1000;

  /** The live temps at some point, by ascending id, and the distance to each one's use. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record Live(int[] ids, int[] distances) {
    static final Live NONE = new Live(new int[0], new int[0]);

    int distanceTo(Temp temp) {
      int index = Arrays.binarySearch(ids, temp.id);
      return index < 0 ? NEVER : distances[index];
    }
  }

  private final List<Temp> temps;
  private final boolean sharesConstants;
  private final Live[] liveIn;
  private final int[][] tables;
  private final int[] next;
  private final int[] touched;
  private final boolean[] isTouched;
  private int touchedCount;
  private long effort;

  NextUseAnalysis(Procedure procedure) {
    List<BasicBlock> blocks = procedure.blocks;
    temps = procedure.numberTemps();
    sharesConstants = procedure.optimized && blocks.size() <= MAX_BLOCKS_SHARING_CONSTANTS;
    liveIn = new Live[blocks.size()];
    tables = new int[blocks.size()][];
    next = new int[temps.size()];
    touched = new int[temps.size()];
    isTouched = new boolean[temps.size()];
    Arrays.fill(liveIn, Live.NONE);
    Arrays.fill(next, NEVER);
    BitSet worklist = new BitSet();
    worklist.set(0, blocks.size());
    for (int i = blocks.size() - 1; i >= 0; i = nextInSweep(worklist, i)) {
      Interrupts.check();
      worklist.clear(i);
      Live live = scan(blocks.get(i));
      effort += live.ids().length;
      if (effort > MAX_EFFORT) {
        throw new CodeTooLargeException();
      }
      if (!Arrays.equals(live.ids(), liveIn[i].ids())
          || !Arrays.equals(live.distances(), liveIn[i].distances())) {
        for (BasicBlock from : blocks.get(i).predecessors) {
          worklist.set(from.index);
        }
      }
      liveIn[i] = live;
    }
  }

  /** Sweeps backwards and then starts over, which takes a sweep for each level of loops. */
  private static int nextInSweep(BitSet worklist, int done) {
    int earlier = worklist.previousSetBit(done - 1);
    return earlier >= 0 ? earlier : worklist.length() - 1;
  }

  List<Temp> temps() {
    return temps;
  }

  Live liveIn(BasicBlock block) {
    return liveIn[block.index];
  }

  /**
   * Returns an instruction's distance from the start of its block, from which uses are measured
   * too.
   */
  int timeOf(BasicBlock block, int instruction) {
    return tables[block.index][instruction * STRIDE];
  }

  int useOfResult(BasicBlock block, int instruction) {
    return tables[block.index][instruction * STRIDE + 1];
  }

  int nextUseOfOperand(BasicBlock block, int instruction, int operand) {
    return tables[block.index][instruction * STRIDE + 2 + operand];
  }

  private Live scan(BasicBlock block) {
    List<Instruction> instructions = block.instructions;
    int[] table = new int[instructions.size() * STRIDE];
    tables[block.index] = table;
    int length = 0;
    for (int i = 0; i < instructions.size(); i++) {
      table[i * STRIDE] = length;
      length += instructions.get(i) instanceof Call ? PAST_CALL : 1;
    }
    for (BasicBlock successor : block.successors()) {
      Live live = liveIn[successor.index];
      int start = length + (block.leavesLoopFor(successor) ? PAST_LOOP : 0);
      for (int k = 0; k < live.ids().length; k++) {
        int id = live.ids()[k];
        if (sharesConstants || temps.get(id).constant == null) {
          set(id, Math.min(next[id], Math.min(start + live.distances()[k], FARTHEST)));
        }
      }
    }
    for (int i = instructions.size() - 1; i >= 0; i--) {
      stepBack(instructions.get(i), table, i * STRIDE);
    }
    return collect();
  }

  private void stepBack(Instruction instruction, int[] table, int row) {
    if (instruction.result != null) {
      table[row + 1] = next[instruction.result.id];
      next[instruction.result.id] = NEVER;
    }
    Value[] operands = instruction.operands;
    for (int k = 0; k < operands.length; k++) {
      table[row + 2 + k] = operands[k] instanceof Temp temp ? next[temp.id] : NEVER;
    }
    for (Value operand : operands) {
      if (operand instanceof Temp temp) {
        set(temp.id, table[row]);
      }
    }
  }

  private void set(int id, int time) {
    next[id] = time;
    if (!isTouched[id]) {
      isTouched[id] = true;
      touched[touchedCount++] = id;
    }
  }

  private Live collect() {
    int count = 0;
    for (int k = 0; k < touchedCount; k++) {
      isTouched[touched[k]] = false;
      if (next[touched[k]] != NEVER) {
        touched[count++] = touched[k];
      }
    }
    touchedCount = 0;
    int[] ids = Arrays.copyOf(touched, count);
    Arrays.sort(ids);
    int[] distances = new int[count];
    for (int k = 0; k < count; k++) {
      distances[k] = next[ids[k]];
      next[ids[k]] = NEVER;
    }
    return new Live(ids, distances);
  }
}
