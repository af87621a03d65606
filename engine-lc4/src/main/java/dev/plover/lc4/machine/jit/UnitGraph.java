package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Probe;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph of one unit, found by breadth-first search from its entry until the unit
 * is full. Small hot functions are then inlined in the room that is left, and a depth-first search
 * puts the instructions in reverse postorder. Linear in the number of instructions.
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
    Body body = new Body(start, isLoop ? nest.parentOf(start) : -1, /* call= */ null, maxSize);
    if (isLoop) {
      body.trimToLoop();
    }
    inlineLeaves(body, maxSize - body.nodes.size());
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

  private void inlineLeaves(Body caller, int room) {
    int left = room;
    for (InstructionNode call : caller.nodes) {
      if (call.callsOut && call.opcode == Opcode.JSR) {
        boolean isHot = profile.isCalledOften(call.target());
        int limit = isHot ? MAX_INLINED_SIZE : MAX_COLD_INLINED_SIZE;
        Body callee = new Body(call.target(), /* fence= */ -1, call, Math.min(limit, left));
        if (callee.isWhole && (isHot || !callee.hasBackJump)) {
          left -= callee.nodes.size();
          callee.replace(call);
        }
      }
    }
  }

  private void order(InstructionNode first) {
    Set<InstructionNode> seen = new HashSet<>();
    Deque<InstructionNode> path = new ArrayDeque<>();
    seen.add(first);
    path.push(first);
    while (!path.isEmpty()) {
      InstructionNode child = unseenSuccessor(path.element(), seen);
      if (child == null) {
        instructions.add(path.pop());
      } else {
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
  private static @Nullable InstructionNode unseenSuccessor(
      InstructionNode node, Set<InstructionNode> seen) {
    for (int i = 0; i < node.targets.size(); i++) {
      if (seen.add(node.targets.get(i))) {
        return node.targets.get(i);
      }
    }
    return node.next != null && seen.add(node.next) ? node.next : null;
  }

  private void markJump(InstructionNode from, InstructionNode to) {
    to.isJumpedTo = true;
    if (to.order <= from.order) {
      to.isLoopHead = true;
      loops = true;
    }
  }

  /** The instructions that jumps can reach from one address: the unit's own, or a callee's. */
  private final class Body {
    final List<InstructionNode> nodes = new ArrayList<>();

    /** Whether it fits its limit, and can be left only by returning. */
    boolean isWhole = true;

    boolean hasBackJump;

    private final int fence;
    private final @Nullable InstructionNode call;
    private final Map<Integer, InstructionNode> byAddress = new HashMap<>();
    private final Deque<Integer> worklist = new ArrayDeque<>();
    private final Map<InstructionNode, List<Integer>> targets = new HashMap<>();
    private final List<InstructionNode> returns = new ArrayList<>();

    /** The addresses after the calls that are treated as jumps, where any return may go. */
    private final List<Integer> returnAddresses = new ArrayList<>();

    /** Explores all that can be reached without passing the address {@code fence}. */
    Body(int start, int fence, @Nullable InstructionNode call, int limit) {
      this.fence = fence;
      this.call = call;
      worklist.add(start);
      while (!worklist.isEmpty()) {
        exploreBlock(worklist.remove(), limit);
      }
      for (InstructionNode node : nodes) {
        node.next = byAddress.get(node.nextPc);
        link(node, targets.getOrDefault(node, List.of()));
      }
      for (InstructionNode node : returns) {
        link(node, returnAddresses);
      }
    }

    InstructionNode first() {
      return nodes.get(0);
    }

    /**
     * Drops what does not lead back to the start, if anything does. HotSpot would compile the loops
     * that follow as if they never ran, and then all over again as each of them did.
     */
    void trimToLoop() {
      Set<InstructionNode> loop = new HashSet<>();
      int size;
      do {
        size = loop.size();
        for (int i = nodes.size() - 1; i >= 0; i--) {
          if (leadsInto(nodes.get(i), loop)) {
            loop.add(nodes.get(i));
          }
        }
      } while (loop.size() > size);
      if (loop.contains(first())) {
        nodes.retainAll(loop);
        for (InstructionNode node : nodes) {
          node.targets.retainAll(loop);
          node.next = loop.contains(node.next) ? node.next : null;
        }
      }
    }

    private boolean leadsInto(InstructionNode node, Set<InstructionNode> loop) {
      boolean leads = node.next == first() || loop.contains(node.next);
      for (int i = 0; i < node.targets.size(); i++) {
        leads |= node.targets.get(i) == first() || loop.contains(node.targets.get(i));
      }
      return leads;
    }

    /** Makes a call jump here, and the returns jump back. */
    void replace(InstructionNode inlined) {
      for (InstructionNode node : returns) {
        if (inlined.next != null) {
          node.targets.clear();
          node.targets.add(inlined.next);
        }
      }
      inlined.callsOut = false;
      inlined.next = first();
      inlined.nextPc = first().pc;
    }

    private void exploreBlock(int start, int limit) {
      for (int pc = start; !byAddress.containsKey(pc); pc++) {
        if (nodes.size() >= limit || pc == fence || !canTranslate(interpreter, pointOf(pc))) {
          isWhole = false;
          return;
        }
        InstructionNode node = new InstructionNode(pc, interpreter.code().word(pc), call);
        nodes.add(node);
        byAddress.put(pc, node);
        node.nextPc = pc + 1;
        if (node.opcode.mayJump()) {
          exploreJump(node);
          return;
        }
      }
    }

    private void exploreJump(InstructionNode jump) {
      switch (jump.opcode) {
        case JMP, BRNZP -> jump.nextPc = jump.target();
        case JSR, JSRR, TRAP -> exploreCall(jump);
        case JMPR -> {
          exploreIndirect(jump);
          if (jump.rs() == LINK_REGISTER) {
            returns.add(jump);
            worklist.addAll(returnAddresses);
          }
        }
        case RTI -> jump.nextPc = -1;
        default -> {
          targets.put(jump, List.of(jump.target()));
          worklist.add(jump.target());
        }
      }
      hasBackJump |= !jump.opcode.isCall() && jump.target() >= 0 && jump.target() <= jump.pc;
      if (jump.nextPc >= 0) {
        worklist.add(jump.nextPc);
      }
    }

    private void exploreCall(InstructionNode jump) {
      isWhole = false;
      jump.callsOut = !profile.isTreatedAsJump(jump.pc);
      if (jump.callsOut) {
        return;
      }
      if (jump.opcode == Opcode.JSRR) {
        exploreIndirect(jump);
      } else {
        // A trap changes the mode, and so leaves the unit.
        jump.nextPc = jump.opcode == Opcode.JSR ? jump.target() : -1;
      }
      returnAddresses.add(jump.pc + 1);
      if (!returns.isEmpty()) {
        worklist.add(jump.pc + 1);
      }
    }

    private void exploreIndirect(InstructionNode jump) {
      List<Integer> known = profile.jumpTargets(jump.pc);
      jump.nextPc = -1;
      targets.put(jump, known);
      worklist.addAll(known);
      // What seems to be a return may also be a switch.
      isWhole &= known.isEmpty() || jump.rs() != LINK_REGISTER;
    }

    private void link(InstructionNode from, List<Integer> addresses) {
      for (int i = 0; i < addresses.size(); i++) {
        InstructionNode target = byAddress.get(addresses.get(i));
        if (target != null && !from.targets.contains(target)) {
          from.targets.add(target);
        }
      }
    }
  }
}
