package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that jumps can reach from one point, linked to each other: a unit's own, or
 * those of a function to inline. They are found by breadth-first search, up to a limit.
 */
final class Subgraph {
  final List<InstructionNode> nodes = new ArrayList<>();

  private final Scope scope;
  private final int fence;
  private final @Nullable InstructionNode call;
  private final List<Integer> worklist = new ArrayList<>();
  private final List<InstructionNode> returns = new ArrayList<>();

  /** The addresses after the calls that are treated as jumps, where any return may go. */
  private final List<Integer> returnAddresses = new ArrayList<>();

  private boolean isLeaf = true;
  private boolean hasBackwardJump;

  /**
   * What the subgraphs of one unit share.
   *
   * @param entry the unit's entry, whose mode they are all in
   * @param byAddress the node that was last made of each instruction
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Scope(
      Interpreter interpreter, Profile profile, int entry, @Nullable InstructionNode[] byAddress) {}

  private Subgraph(Scope scope, int start, int fence, @Nullable InstructionNode call, int limit) {
    this.scope = scope;
    this.fence = fence;
    this.call = call;
    worklist.add(start);
    for (int i = 0; i < worklist.size() && (isLeaf || call == null); i++) {
      exploreBlock(worklist.get(i), limit);
    }
    for (InstructionNode node : nodes) {
      node.next = at(node.nextPc);
      link(node, node.targetPcs);
    }
    for (InstructionNode node : returns) {
      link(node, returnAddresses);
    }
  }

  /** Explores from the unit's entry, but not through the address {@code fence}. */
  static Subgraph ofEntry(Scope scope, int fence, int limit) {
    return new Subgraph(scope, ProgramPoint.pc(scope.entry()), fence, /* call= */ null, limit);
  }

  /** Explores the function that a JSR calls, for as long as that may be a leaf. */
  static Subgraph ofCallee(Scope scope, InstructionNode call, int limit) {
    return new Subgraph(scope, call.target(), /* fence= */ -1, call, limit);
  }

  InstructionNode first() {
    return nodes.get(0);
  }

  /** Returns whether it is all there, and makes no calls. */
  boolean isLeaf() {
    return isLeaf;
  }

  boolean hasBackwardJump() {
    return hasBackwardJump;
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
    boolean leads = first().equals(node.next) || loop.contains(node.next);
    for (int i = 0; i < node.targets.size(); i++) {
      leads |= first().equals(node.targets.get(i)) || loop.contains(node.targets.get(i));
    }
    return leads;
  }

  /** Makes a call jump here, and the returns jump back. */
  void inlineAt(InstructionNode site) {
    for (InstructionNode node : returns) {
      if (site.next != null) {
        node.targets.add(site.next);
      }
    }
    site.callsOut = false;
    site.next = first();
    site.nextPc = first().pc;
  }

  @SuppressWarnings("ReferenceEquality") // Each call is its own node.
  private @Nullable InstructionNode at(int pc) {
    InstructionNode node = pc >= 0 && pc < scope.byAddress().length ? scope.byAddress()[pc] : null;
    return node != null && node.inlinedAt == call ? node : null;
  }

  private void exploreBlock(int start, int limit) {
    Interpreter interpreter = scope.interpreter();
    for (int pc = start; at(pc) == null; pc++) {
      if (nodes.size() >= limit
          || pc == fence
          || !UnitGraph.canTranslate(interpreter, ProgramPoint.at(scope.entry(), pc))) {
        isLeaf = false;
        return;
      }
      InstructionNode node = new InstructionNode(pc, interpreter.code().word(pc), call);
      nodes.add(node);
      scope.byAddress()[pc] = node;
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
          // What seems to be a return may also be a switch.
          isLeaf &= jump.targetPcs.isEmpty();
        }
      }
      case RTI -> jump.nextPc = -1;
      default -> {
        jump.targetPcs = List.of(jump.target());
        worklist.add(jump.target());
      }
    }
    hasBackwardJump |= !jump.opcode.isCall() && jump.target() >= 0 && jump.target() <= jump.pc;
    if (jump.nextPc >= 0) {
      worklist.add(jump.nextPc);
    }
  }

  private void exploreCall(InstructionNode jump) {
    isLeaf = false;
    jump.callsOut = !scope.profile().isTreatedAsJump(jump.pc);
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
    jump.nextPc = -1;
    jump.targetPcs = scope.profile().jumpTargets(jump.pc);
    worklist.addAll(jump.targetPcs);
  }

  private void link(InstructionNode from, List<Integer> addresses) {
    for (int i = 0; i < addresses.size(); i++) {
      InstructionNode target = at(addresses.get(i));
      if (target != null && !from.targets.contains(target)) {
        from.targets.add(target);
      }
    }
  }
}
