package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.Registers;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.Op;
import java.util.ArrayList;
import java.util.List;

/** Writes the instructions that move temps between registers and memory. */
final class Moves {
  final List<Instruction> code = new ArrayList<>();
  Position position;

  private final Temp[] registers;
  private final Spills spills;
  private final double frequency;

  Moves(Temp[] registers, Spills spills, Position position, double frequency) {
    this.registers = registers;
    this.spills = spills;
    this.position = position;
    this.frequency = frequency;
  }

  Temp register(int number) {
    return registers[number];
  }

  void move(int to, int from) {
    code.add(new Copy(position, registers[to], registers[from]));
  }

  void load(int register, Temp temp) {
    Value constant = temp.constant;
    code.add(
        constant != null
            ? new Copy(position, registers[register], constant)
            : new Load(position, registers[register], Spills.homeOf(temp).address(), 0));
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
    Store store = new Store(position, Spills.homeOf(temp).address(), 0, registers[register]);
    spills.add(store, temp, atDefinition, frequency);
    code.add(store);
  }

  /**
   * Gets from one assignment of registers to another, for the temps that are live in the second.
   */
  void transfer(RegisterFile from, RegisterFile to, NextUses.Live live) {
    int[] sources = new int[Registers.COUNT];
    for (int register = 0; register < Registers.COUNT; register++) {
      Temp held = from.holder(register);
      if (held != null && !from.isClean(register) && live.distanceTo(held) != NextUses.NEVER) {
        int destination = to.find(held);
        if (destination == RegisterFile.NONE || to.isClean(destination)) {
          storeEvicted(register, held);
        }
      }
      Temp wanted = to.holder(register);
      sources[register] = wanted == null ? RegisterFile.NONE : from.find(wanted);
    }
    permute(sources);
    for (int register = 0; register < Registers.COUNT; register++) {
      Temp wanted = to.holder(register);
      if (wanted != null && from.find(wanted) == RegisterFile.NONE) {
        load(register, wanted);
      }
    }
  }

  /** Makes all the moves as if at once. No register is the source of two. */
  private void permute(int[] sources) {
    for (boolean progress = true; progress; ) {
      progress = false;
      for (int to = 0; to < sources.length; to++) {
        if (sources[to] != RegisterFile.NONE
            && (sources[to] == to || readerOf(to, sources) == RegisterFile.NONE)) {
          if (sources[to] != to) {
            move(to, sources[to]);
          }
          sources[to] = RegisterFile.NONE;
          progress = true;
        }
      }
    }
    // Only cycles are left, and there may be no register to spare for them.
    for (int to = 0; to < sources.length; to++) {
      int from = sources[to];
      if (from != RegisterFile.NONE && from != to) {
        exclusiveOr(to, from);
        exclusiveOr(from, to);
        exclusiveOr(to, from);
        sources[readerOf(to, sources)] = from;
      }
      sources[to] = RegisterFile.NONE;
    }
  }

  private static int readerOf(int register, int[] sources) {
    for (int to = 0; to < sources.length; to++) {
      if (sources[to] == register) {
        return to;
      }
    }
    return RegisterFile.NONE;
  }

  private void exclusiveOr(int to, int with) {
    code.add(new Binary(position, registers[to], Op.XOR, registers[to], registers[with]));
  }
}
