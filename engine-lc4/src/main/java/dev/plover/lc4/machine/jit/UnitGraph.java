package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph of one unit, found by best-first search from its entry: the most often
 * executed blocks are taken first, until the unit is full. O(n log n) for n instructions.
 */
final class UnitGraph {
  private final Interpreter interpreter;
  private final BlockProfile profile;
  private final boolean privileged;
  private final int entry;
  private final @Nullable InstructionNode[] bySlot = new InstructionNode[ProgramPoint.SLOTS];
  private final List<InstructionNode> instructions = new ArrayList<>();

  /** An address that is still to be explored. */
  private record PendingBlock(int pc, int count) implements Comparable<PendingBlock> {
    @Override
    public int compareTo(PendingBlock other) {
      return count != other.count
          ? Integer.compare(other.count, count)
          : Integer.compare(pc, other.pc);
    }
  }

  UnitGraph(Interpreter interpreter, BlockProfile profile, int point, int maxSize) {
    this.interpreter = interpreter;
    this.profile = profile;
    this.privileged = ProgramPoint.isPrivileged(point);
    this.entry = ProgramPoint.pc(point);
    explore(maxSize);
    instructions.sort(null);
    link();
    RegisterFlow.analyze(instructions);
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

  int pointOf(int pc) {
    return ProgramPoint.of(pc, privileged);
  }

  boolean isProbed(Opcode opcode) {
    return interpreter.isProbed(opcode);
  }

  boolean hasUnsignedDivision() {
    return interpreter.hasUnsignedDivision();
  }

  /** Returns the instructions in order of address. */
  List<InstructionNode> instructions() {
    return instructions;
  }

  @Nullable InstructionNode at(int pc) {
    return bySlot[slotOf(pc)];
  }

  private void explore(int maxSize) {
    PriorityQueue<PendingBlock> worklist = new PriorityQueue<>();
    worklist.add(new PendingBlock(entry, 0));
    while (!worklist.isEmpty()) {
      int pc = worklist.remove().pc();
      while (instructions.size() < maxSize
          && at(pc) == null
          && canTranslate(interpreter, pc, privileged)) {
        InstructionNode instruction = new InstructionNode(pc, interpreter.code().word(pc));
        bySlot[slotOf(pc)] = instruction;
        instructions.add(instruction);
        if (instruction.opcode.mayJump()) {
          addSuccessors(instruction, worklist);
          break;
        }
        pc++;
      }
    }
  }

  private void addSuccessors(InstructionNode jump, PriorityQueue<PendingBlock> worklist) {
    if (jump.continues()) {
      worklist.add(pending(jump.pc + 1));
    }
    for (int target : jumpTargets(jump)) {
      worklist.add(pending(target));
    }
  }

  private int slotOf(int pc) {
    return ProgramPoint.slot(pointOf(pc));
  }

  private PendingBlock pending(int pc) {
    return new PendingBlock(pc, profile.count(slotOf(pc)));
  }

  private Iterable<Integer> jumpTargets(InstructionNode instruction) {
    if (instruction.opcode == Opcode.JMPR) {
      return profile.jumpTargets(instruction.pc);
    }
    boolean jumps = instruction.opcode.isBranch() || instruction.opcode == Opcode.JMP;
    return jumps ? List.of(instruction.target()) : List.of();
  }

  private void link() {
    for (InstructionNode instruction : instructions) {
      instruction.isJumpedTo |= instruction.pc == entry;
      InstructionNode next = instruction.continues() ? at(instruction.pc + 1) : null;
      if (next != null) {
        instruction.successors.add(next);
      }
      if (instruction.opcode.mayJump()) {
        linkTargets(instruction);
      }
    }
  }

  private void linkTargets(InstructionNode jump) {
    for (int address : jumpTargets(jump)) {
      InstructionNode target = at(address);
      if (target != null) {
        jump.successors.add(target);
        target.isJumpedTo = true;
        target.isLoopHead |= address <= jump.pc;
      }
    }
  }
}
