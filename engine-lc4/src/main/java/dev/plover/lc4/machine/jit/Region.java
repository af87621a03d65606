package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The instructions of one unit: those that jumps can reach from its entry, the hottest first. */
final class Region {
  private final Interpreter interpreter;
  private final Profile profile;
  private final boolean privileged;
  private final int entry;
  private final @Nullable Instruction[] bySlot = new Instruction[Place.SLOTS];
  private final List<Instruction> instructions = new ArrayList<>();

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
    instructions.sort(null);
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
    return bySlot[slotOf(pc)];
  }

  private void explore(int maxSize) {
    PriorityQueue<Lead> leads = new PriorityQueue<>();
    leads.add(new Lead(entry, 0));
    while (!leads.isEmpty()) {
      int pc = leads.remove().pc();
      while (instructions.size() < maxSize
          && at(pc) == null
          && canTranslate(interpreter, pc, privileged)) {
        Instruction instruction = new Instruction(pc, interpreter.code().word(pc));
        bySlot[slotOf(pc)] = instruction;
        instructions.add(instruction);
        if (instruction.opcode.mayJump()) {
          addLeads(instruction, leads);
          break;
        }
        pc++;
      }
    }
  }

  private void addLeads(Instruction jump, PriorityQueue<Lead> leads) {
    if (jump.continues()) {
      leads.add(lead(jump.pc + 1));
    }
    for (int target : jumpTargets(jump)) {
      leads.add(lead(target));
    }
  }

  private int slotOf(int pc) {
    return Place.slot(placeOf(pc));
  }

  private Lead lead(int pc) {
    return new Lead(pc, profile.heat(slotOf(pc)));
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
      if (instruction.opcode.mayJump()) {
        linkTargets(instruction);
      }
    }
  }

  private void linkTargets(Instruction jump) {
    for (int address : jumpTargets(jump)) {
      Instruction target = at(address);
      if (target != null) {
        jump.successors.add(target);
        target.isJumpedTo = true;
        target.isLoopHead |= address <= jump.pc;
      }
    }
  }
}
