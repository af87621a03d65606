package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Probe;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph of one unit: the {@link Subgraph} at its entry, with small leaves inlined
 * in the room that is left, put in reverse postorder by depth-first search and then analyzed.
 */
final class UnitGraph {
  private static final int MAX_INLINED_SIZE = 80;
  private static final int MAX_COLD_INLINED_SIZE = 30;

  private final Interpreter interpreter;
  private final Profile profile;
  private final int entry;
  private final List<InstructionNode> instructions = new ArrayList<>();
  private final int slots;
  private final int preserved;
  private boolean loops;
  private boolean makesCalls;

  UnitGraph(Interpreter interpreter, Profile profile, LoopNest nest, int entry, int maxSize) {
    this.interpreter = interpreter;
    this.profile = profile;
    this.entry = entry;
    int start = ProgramPoint.pc(entry);
    boolean isLoop = nest.startsLoop(start);
    Subgraph.Scope scope =
        new Subgraph.Scope(interpreter, profile, entry, new InstructionNode[MemoryMap.OS_DATA]);
    Subgraph body = Subgraph.ofEntry(scope, isLoop ? nest.parentOf(start) : -1, maxSize);
    if (isLoop) {
      body.trimToLoop();
    }
    inlineLeaves(scope, body, maxSize - body.nodes.size());
    order(body.first());
    boolean hasFrame = !isPrivileged() && FrameSlots.hasFramePointer(instructions);
    slots = hasFrame ? FrameSlots.analyze(instructions) : 0;
    preserved = 1 << STACK_POINTER | (hasFrame ? 1 << FRAME_POINTER : 0);
    RegisterFlow.analyze(instructions, preserved);
  }

  /** Returns whether a unit can execute an instruction, rather than having to stop before it. */
  static boolean canTranslate(Interpreter interpreter, int point) {
    int pc = ProgramPoint.pc(point);
    boolean privileged = ProgramPoint.isPrivileged(point);
    if (!Interpreter.canFetch(pc, privileged) || interpreter.hasBreakpoint(pc)) {
      return false;
    }
    Opcode opcode = Opcode.of(interpreter.code().word(pc));
    return opcode != Opcode.UNDEFINED && (privileged || opcode != Opcode.RTI);
  }

  /** Returns the point at which the unit starts. */
  int entry() {
    return entry;
  }

  boolean isPrivileged() {
    return ProgramPoint.isPrivileged(entry);
  }

  int pointOf(int pc) {
    return ProgramPoint.at(entry, pc);
  }

  boolean isProbed(Opcode opcode) {
    return interpreter.isProbed(opcode);
  }

  /** Returns the kinds of memory access that the debugger's probe may refuse. */
  int watchedKinds() {
    return (isProbed(Opcode.LDR) ? Probe.LOADS : 0) | (isProbed(Opcode.STR) ? Probe.STORES : 0);
  }

  boolean hasUnsignedDivision() {
    return interpreter.hasUnsignedDivision();
  }

  /** Returns the instructions in reverse postorder, and so with the entry first. */
  List<InstructionNode> instructions() {
    return instructions;
  }

  /** Returns the words of the stack frame that are kept in locals. */
  int slots() {
    return slots;
  }

  /** Returns the registers that a callee will probably leave as they were. */
  int preserved() {
    return preserved;
  }

  boolean loops() {
    return loops;
  }

  boolean makesCalls() {
    return makesCalls;
  }

  /** Returns whether one of its JVM calls has since been found not to return. */
  boolean isStale() {
    for (InstructionNode instruction : instructions) {
      if (instruction.callsOut && profile.isTreatedAsJump(instruction.pc)) {
        return true;
      }
    }
    return false;
  }

  private void inlineLeaves(Subgraph.Scope scope, Subgraph caller, int room) {
    int left = room;
    for (InstructionNode call : caller.nodes) {
      if (call.callsOut && call.opcode == Opcode.JSR) {
        boolean isHot = profile.isCalledOften(call.target());
        int limit = isHot ? MAX_INLINED_SIZE : MAX_COLD_INLINED_SIZE;
        Subgraph callee = Subgraph.ofCallee(scope, call, Math.min(limit, left));
        if (callee.isLeaf() && (isHot || !callee.hasBackwardJump())) {
          left -= callee.nodes.size();
          callee.inlineAt(call);
        }
      }
    }
  }

  private void order(InstructionNode first) {
    Deque<InstructionNode> path = new ArrayDeque<>();
    first.isReached = true;
    path.push(first);
    while (!path.isEmpty()) {
      InstructionNode child = unseenSuccessor(path.element());
      if (child == null) {
        instructions.add(path.pop());
      } else {
        child.isReached = true;
        path.push(child);
      }
    }
    Collections.reverse(instructions);
    for (int i = 0; i < instructions.size(); i++) {
      instructions.get(i).order = i;
    }
    for (InstructionNode instruction : instructions) {
      makesCalls |= instruction.callsOut;
      if (instruction.next != null && instruction.next.order != instruction.order + 1) {
        markJump(instruction, instruction.next);
      }
      for (int i = 0; i < instruction.targets.size(); i++) {
        markJump(instruction, instruction.targets.get(i));
      }
    }
  }

  /** Takes the next instruction last, so that it comes directly after its predecessor. */
  private static @Nullable InstructionNode unseenSuccessor(InstructionNode node) {
    for (int i = 0; i < node.targets.size(); i++) {
      if (!node.targets.get(i).isReached) {
        return node.targets.get(i);
      }
    }
    return node.next != null && !node.next.isReached ? node.next : null;
  }

  private void markJump(InstructionNode from, InstructionNode to) {
    to.isJumpedTo = true;
    if (to.order <= from.order) {
      to.isLoopHead = true;
      loops = true;
    }
  }
}
