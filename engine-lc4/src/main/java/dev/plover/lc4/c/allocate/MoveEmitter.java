package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Op;
import java.util.ArrayList;
import java.util.List;

/** Writes the instructions that move temps between registers and memory. */
final class MoveEmitter {
  final List<Instruction> code = new ArrayList<>();
  SourcePoint position;

  /** Where the variables were before the first of the instructions that share this list. */
  List<Binding> bindings = List.of();

  private final Temp[] registers;
  private final SpillPlacement spills;
  private final double frequency;

  MoveEmitter(Temp[] registers, SpillPlacement spills, SourcePoint position, double frequency) {
    this.registers = registers;
    this.spills = spills;
    this.position = position;
    this.frequency = frequency;
  }

  void add(Instruction instruction) {
    instruction.bindings = bindings;
    code.add(instruction);
  }

  Temp register(int number) {
    return registers[number];
  }

  void move(int to, int from) {
    add(new Copy(position, registers[to], registers[from]));
  }

  void load(int register, Temp temp) {
    Value constant = temp.constant;
    add(
        constant != null
            ? new Copy(position, registers[register], constant)
            : new Load(
                position, registers[register], SpillPlacement.spillSlotOf(temp).address(), 0));
  }

  void storeEvicted(int register, Temp temp) {
    store(register, temp, false);
  }

  /** Notes that a temp has just been set. */
  void defined(int register, Temp temp) {
    if (spills.isCandidate(temp)) {
      store(register, temp, true);
    }
  }

  private void store(int register, Temp temp, boolean atDefinition) {
    Store store =
        new Store(position, SpillPlacement.spillSlotOf(temp).address(), 0, registers[register]);
    spills.add(store, temp, atDefinition, frequency);
    add(store);
  }

  /**
   * Gets from one assignment of registers to another, for the temps that are live in the second.
   */
  void transfer(RegisterAssignment from, RegisterAssignment to, NextUseAnalysis.Live live) {
    int[] sources = new int[CallingConvention.COUNT];
    for (int register = 0; register < CallingConvention.COUNT; register++) {
      Temp held = from.holder(register);
      if (held != null
          && !from.isClean(register)
          && live.distanceTo(held) != NextUseAnalysis.NEVER) {
        int destination = to.find(held);
        if (destination == RegisterAssignment.NONE || to.isClean(destination)) {
          storeEvicted(register, held);
        }
      }
      Temp wanted = to.holder(register);
      sources[register] = wanted == null ? RegisterAssignment.NONE : from.find(wanted);
    }
    parallelMove(sources);
    for (int register = 0; register < CallingConvention.COUNT; register++) {
      Temp wanted = to.holder(register);
      if (wanted != null && from.find(wanted) == RegisterAssignment.NONE) {
        load(register, wanted);
      }
    }
  }

  /** Makes all the moves as if at once. No register is the source of two. */
  private void parallelMove(int[] sources) {
    for (boolean progress = true; progress; ) {
      progress = false;
      for (int to = 0; to < sources.length; to++) {
        if (sources[to] != RegisterAssignment.NONE
            && (sources[to] == to || readerOf(to, sources) == RegisterAssignment.NONE)) {
          if (sources[to] != to) {
            move(to, sources[to]);
          }
          sources[to] = RegisterAssignment.NONE;
          progress = true;
        }
      }
    }
    // Only cycles are left. There may be no register to spare, so they are swapped by XOR.
    for (int to = 0; to < sources.length; to++) {
      int from = sources[to];
      if (from != RegisterAssignment.NONE && from != to) {
        exclusiveOr(to, from);
        exclusiveOr(from, to);
        exclusiveOr(to, from);
        sources[readerOf(to, sources)] = from;
      }
      sources[to] = RegisterAssignment.NONE;
    }
  }

  private static int readerOf(int register, int[] sources) {
    for (int to = 0; to < sources.length; to++) {
      if (sources[to] == register) {
        return to;
      }
    }
    return RegisterAssignment.NONE;
  }

  private void exclusiveOr(int to, int with) {
    Binary step = new Binary(position, registers[to], Op.XOR, registers[to], registers[with]);
    step.swaps = true;
    add(step);
  }
}
