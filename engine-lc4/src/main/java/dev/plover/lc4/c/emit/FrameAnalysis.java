package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.program.cinfo.RecordBlock;
import dev.plover.lc4.program.cinfo.ValueLocation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the call-frame information of a finished function, by abstract interpretation of its
 * instructions. The return address and the caller's R5 are allocated like any other value, so this
 * is simpler than to follow them through every pass. A state can only lose facts, and has about a
 * dozen, so the time is linear.
 */
final class FrameAnalysis {
  // An abstract value is one of these, and for the last two a word in the low half.
  private static final int UNKNOWN = 0;
  private static final int RETURN_ADDRESS = 1 << 16;
  private static final int CALLERS_R5 = 2 << 16;
  private static final int CONSTANT = 3 << 16;
  private static final int FROM_BASE = 4 << 16;

  /** Holds what is in neither register during a swap by XOR. */
  private static final int IN_TRANSIT = CallingConvention.COUNT;

  private static final int NOWHERE = Integer.MIN_VALUE;

  /** What is known before an instruction. */
  private static final class FrameState {
    final int[] registers;

    /** The words that hold the return address or the caller's R5, by distance from the base. */
    final Map<Integer, Integer> saved;

    FrameState(int[] registers, Map<Integer, Integer> saved) {
      this.registers = registers.clone();
      this.saved = new TreeMap<>(saved);
    }

    /** Keeps only what is true of the other too, and returns whether that is less. */
    boolean meet(FrameState other) {
      boolean changed = saved.entrySet().retainAll(other.saved.entrySet());
      for (int i = 0; i < registers.length; i++) {
        if (registers[i] != other.registers[i] && registers[i] != UNKNOWN) {
          registers[i] = UNKNOWN;
          changed = true;
        }
      }
      return changed;
    }

    /** Returns a register, or a negative distance from the base, which outlasts a call. */
    int find(int value) {
      for (Map.Entry<Integer, Integer> word : saved.entrySet()) {
        if (word.getValue() == value) {
          return word.getKey();
        }
      }
      if (registers[CallingConvention.FRAME] == value) {
        return CallingConvention.FRAME;
      }
      for (int register = CallingConvention.LINK; register >= 0; register--) {
        if (registers[register] == value) {
          return register;
        }
      }
      return NOWHERE;
    }
  }

  private final List<MachineInstruction> lines;
  private final Map<MachineInstruction, Integer> labels = new HashMap<>();
  private final @Nullable FrameState[] states;
  private final BitSet worklist = new BitSet();

  private FrameAnalysis(List<MachineInstruction> lines) {
    this.lines = lines;
    this.states = new FrameState[lines.size()];
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).opcode == null) {
        labels.put(lines.get(i), i);
      }
    }
  }

  /** Adds a {@code frame} record for each run of instructions that have one rule. */
  static void describe(MachineFunction function, RecordBlock out) {
    FrameAnalysis analysis = new FrameAnalysis(function.lines);
    analysis.solve();
    int[] rule = {};
    int start = 0;
    for (int i = 0; i < function.lines.size(); i++) {
      MachineInstruction line = function.lines.get(i);
      int[] next = ruleOf(analysis.states[i], !function.procedure.optimized);
      if (line.opcode != null && !Arrays.equals(next, rule)) {
        write(rule, start, line.address, out);
        rule = next;
        start = line.address;
      }
    }
    write(rule, start, function.words(), out);
  }

  private static int[] ruleOf(@Nullable FrameState state, boolean framed) {
    if (state == null) {
      return new int[0];
    }
    int register =
        framed && kindOf(state.registers[CallingConvention.FRAME]) == FROM_BASE
            ? CallingConvention.FRAME
            : CallingConvention.STACK;
    int value = state.registers[register];
    return kindOf(value) != FROM_BASE
        ? new int[0]
        : new int[] {register, -(short) value, state.find(RETURN_ADDRESS), state.find(CALLERS_R5)};
  }

  private static void write(int[] rule, int start, int end, RecordBlock out) {
    if (rule.length > 0) {
      out.record("frame").number(start).number(end).number(rule[0]).number(rule[1]);
      out.location(locationOf(rule[2])).location(locationOf(rule[3]));
    }
  }

  private static @Nullable ValueLocation locationOf(int place) {
    if (place == NOWHERE) {
      return null;
    }
    return place < 0 ? new ValueLocation.InFrame(place) : new ValueLocation.InRegister(place);
  }

  private void solve() {
    int[] onEntry = new int[IN_TRANSIT + 1];
    onEntry[CallingConvention.FRAME] = CALLERS_R5;
    onEntry[CallingConvention.STACK] = FROM_BASE;
    onEntry[CallingConvention.LINK] = RETURN_ADDRESS;
    flowTo(0, new FrameState(onEntry, Map.of()));
    for (int i = 0; i >= 0; i = worklist.nextSetBit(0)) {
      Interrupts.check();
      worklist.clear(i);
      FrameState before = requireNonNull(states[i]);
      FrameState state = new FrameState(before.registers, before.saved);
      MachineInstruction line = lines.get(i);
      Opcode opcode = line.opcode;
      if (opcode != null) {
        execute(line, opcode, state);
      }
      // A far jump is a JMPR just after the LEA of its label.
      MachineInstruction jump = opcode == Opcode.JMPR && i > 0 ? lines.get(i - 1) : line;
      Integer target = jump.isLea() == (opcode == Opcode.JMPR) ? labels.get(jump.target) : null;
      if (target != null) {
        flowTo(target, state);
      }
      if (opcode != Opcode.JMP && opcode != Opcode.JMPR && i + 1 < lines.size()) {
        flowTo(i + 1, state);
      }
    }
  }

  private void flowTo(int index, FrameState state) {
    FrameState known = states[index];
    if (known == null) {
      states[index] = new FrameState(state.registers, state.saved);
    }
    if (known == null || known.meet(state)) {
      worklist.set(index);
    }
  }

  private static void execute(MachineInstruction line, Opcode opcode, FrameState state) {
    int[] registers = state.registers;
    int[] fields = line.fields;
    if (opcode.isCall()) {
      for (int register = 0; register < CallingConvention.COUNT; register++) {
        if (CallingConvention.has(line.clobbers, register)) {
          registers[register] = UNKNOWN;
        }
      }
      // The callee's result goes there.
      state.saved.remove(offsetOf(registers[CallingConvention.STACK], InstructionBuffer.SCRATCH));
    } else if (line.storesData) {
      // An index out of bounds may hit a saved word, but that is still where the return will look.
      return;
    } else if (opcode == Opcode.STR) {
      int offset = offsetOf(registers[fields[1]], fields[2]);
      int value = registers[fields[0]];
      state.saved.remove(offset);
      if (offset < 0 && offset != NOWHERE && (value == RETURN_ADDRESS || value == CALLERS_R5)) {
        state.saved.put(offset, value);
      }
    } else if (line.swaps) {
      int displaced = registers[fields[0]];
      registers[fields[0]] = registers[IN_TRANSIT];
      registers[IN_TRANSIT] = displaced;
    } else if (!opcode.mayJump() && !opcode.isCompare()) {
      registers[fields[0]] = line.isLea() ? UNKNOWN : result(opcode, fields, state);
    }
  }

  private static int result(Opcode opcode, int[] fields, FrameState state) {
    int[] registers = state.registers;
    return switch (opcode) {
      case CONST -> CONSTANT | (char) fields[1];
      case HICONST ->
          kindOf(registers[fields[0]]) == CONSTANT
              ? CONSTANT | fields[1] << 8 | (registers[fields[0]] & 0xFF)
              : UNKNOWN;
      case ADD_IMM -> fields[2] == 0 ? registers[fields[1]] : sum(registers[fields[1]], fields[2]);
      case ADD ->
          kindOf(registers[fields[2]]) == CONSTANT
              ? sum(registers[fields[1]], registers[fields[2]])
              : UNKNOWN;
      case LDR -> state.saved.getOrDefault(offsetOf(registers[fields[1]], fields[2]), UNKNOWN);
      default -> UNKNOWN;
    };
  }

  private static int sum(int value, int amount) {
    return kindOf(value) == FROM_BASE ? FROM_BASE | (char) (value + amount) : UNKNOWN;
  }

  private static int offsetOf(int base, int offset) {
    return kindOf(base) == FROM_BASE ? (short) (base + offset) : NOWHERE;
  }

  private static int kindOf(int value) {
    return value & ~0xFFFF;
  }
}
