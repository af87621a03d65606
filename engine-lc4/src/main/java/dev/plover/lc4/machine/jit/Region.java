package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The instructions of one unit: those that jumps can reach from its entry, the hottest first. */
final class Region {
  private final Interpreter interpreter;
  private final Profile profile;
  private final boolean privileged;
  private final int entry;
  private final TreeMap<Integer, Instruction> byAddress = new TreeMap<>();
  private final List<Instruction> instructions;

  /** An address that is still to be explored. */
  private record Lead(int pc, int heat) implements Comparable<Lead> {
    @Override
    public int compareTo(Lead other) {
      return heat != other.heat ? Integer.compare(other.heat, heat) : Integer.compare(pc, other.pc);
    }
  }

  Region(Interpreter interpreter, Profile profile, int place, int maxSize) {
    this.interpreter = interpreter;
    this.profile = profile;
    this.privileged = Place.isPrivileged(place);
    this.entry = Place.pc(place);
    explore(maxSize);
    instructions = new ArrayList<>(byAddress.values());
    link();
    RegisterFlow.analyse(instructions);
  }

  /** Returns whether a unit can execute an instruction, rather than having to stop before it. */
  static boolean canTranslate(Interpreter interpreter, int pc, boolean privileged) {
    if (!Interpreter.canFetch(pc, privileged) || interpreter.hasBreakpoint(pc)) {
      return false;
    }
    Opcode opcode = Opcode.of(interpreter.code().word(pc));
    return opcode != Opcode.UNDEFINED && (privileged || opcode != Opcode.RTI);
  }

  int entry() {
    return entry;
  }

  boolean isPrivileged() {
    return privileged;
  }

  int placeOf(int pc) {
    return Place.of(pc, privileged);
  }

  boolean hasUnsignedDivision() {
    return interpreter.hasUnsignedDivision();
  }

  /** Returns the instructions in order of address. */
  List<Instruction> instructions() {
    return instructions;
  }

  @Nullable Instruction at(int pc) {
    return byAddress.get(pc);
  }

  private void explore(int maxSize) {
    PriorityQueue<Lead> leads = new PriorityQueue<>();
    leads.add(new Lead(entry, 0));
    while (!leads.isEmpty() && byAddress.size() < maxSize) {
      int pc = leads.remove().pc();
      if (byAddress.containsKey(pc) || !canTranslate(interpreter, pc, privileged)) {
        continue;
      }
      Instruction instruction = new Instruction(pc, interpreter.code().word(pc));
      byAddress.put(pc, instruction);
      if (instruction.continues()) {
        leads.add(
            instruction.opcode.mayJump() ? lead(pc + 1) : new Lead(pc + 1, Integer.MAX_VALUE));
      }
      for (int target : jumpTargets(instruction)) {
        leads.add(lead(target));
      }
    }
  }

  private Lead lead(int pc) {
    return new Lead(pc, profile.heat(Place.slot(placeOf(pc))));
  }

  private Iterable<Integer> jumpTargets(Instruction instruction) {
    if (instruction.opcode == Opcode.JMPR) {
      return profile.jumpTargets(instruction.pc);
    }
    boolean jumps = instruction.opcode.isBranch() || instruction.opcode == Opcode.JMP;
    return jumps ? List.of(instruction.target()) : List.of();
  }

  private void link() {
    for (Instruction instruction : instructions) {
      instruction.isJumpedTo |= instruction.pc == entry;
      Instruction next = instruction.continues() ? at(instruction.pc + 1) : null;
      if (next != null) {
        instruction.successors.add(next);
      }
      for (int address : jumpTargets(instruction)) {
        Instruction target = at(address);
        if (target != null) {
          instruction.successors.add(target);
          target.isJumpedTo = true;
          target.isLoopHead |= address <= instruction.pc;
        }
      }
    }
  }
}
