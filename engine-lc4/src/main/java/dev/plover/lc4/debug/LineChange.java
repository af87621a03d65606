package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;

import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Step;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.ShadowStack;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reaching another source line, or the same one in another call. */
final class LineChange implements StopCondition {
  private static final int RET = Opcode.JMPR.encode(LINK_REGISTER);
  private static final int RTI = Opcode.RTI.encode();

  /** A line that has waited for this many long calls is taken to be a loop around them. */
  private static final int CALLS_OF_A_LOOP = 4;

  private final CodeMap code;
  private boolean entersCalls;
  private @Nullable SourceLine leaving;

  /** The depth of the function that is being stepped through. */
  private int ownDepth;

  private int previousDepth;
  private int callsAwaited;
  private boolean recursive;
  private BitSet fencedExits = new BitSet();

  LineChange(CodeMap code, int pc, int depth, boolean entersCalls) {
    this.code = code;
    this.leaving = code.lines().stopAt(pc);
    this.ownDepth = depth;
    this.previousDepth = depth;
    // Start-up code has no lines, and stepping over its call would run the whole program.
    this.entersCalls = entersCalls || leaving == null;
  }

  @Override
  public boolean isMetBy(Step step, int depth) {
    if (previousDepth == ownDepth && (step.word() == RET || step.word() == RTI)) {
      leaving = null;
      entersCalls |= step.nextPc() == MemoryMap.USER_CODE;
    }
    return arrivesAt(step.nextPc(), depth);
  }

  @Override
  public boolean isMetAt(int pc, int depth) {
    recursive |= depth > ownDepth && fencedExits.get(pc);
    return arrivesAt(pc, depth);
  }

  private boolean arrivesAt(int pc, int depth) {
    ownDepth = Math.min(ownDepth, depth);
    previousDepth = depth;
    return depth > ownDepth ? entersCalls && code.lines().stopAt(pc) != null : isAnotherLine(pc);
  }

  private boolean isAnotherLine(int pc) {
    SourceLine line = code.lines().stopAt(pc);
    return line != null && !line.equals(leaving);
  }

  /**
   * Waiting for a return needs no stops, so its translation serves every line. Stops around the
   * line cost a translation of their own, and would be met at every level of a recursion.
   */
  @Override
  public Fence fence(int pc, ShadowStack calls) {
    fencedExits = new BitSet();
    if (calls.depth() > ownDepth && entersCalls) {
      return new Fence(ownDepth + 1, code.lines().stopAddresses());
    } else if (calls.depth() > ownDepth && (recursive || callsAwaited++ < CALLS_OF_A_LOOP)) {
      return new Fence(ownDepth + 1, fencedExits);
    }
    fencedExits = exitsFrom(calls.depth() > ownDepth ? calls.siteAt(ownDepth) + 1 : pc);
    return new Fence(ownDepth, fencedExits);
  }

  /**
   * Searches the control flow for the nearest other lines, and for jumps that cannot be followed.
   */
  private BitSet exitsFrom(int start) {
    BitSet exits = new BitSet();
    BitSet visited = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      int pc = pending.pop();
      if (pc < 0 || !MemoryMap.isCode(pc) || visited.get(pc)) {
        continue;
      }
      visited.set(pc);
      int word = code.words().word(pc);
      Opcode opcode = Opcode.of(word);
      if (isAnotherLine(pc)
          || opcode == Opcode.JMPR
          || opcode == Opcode.RTI
          || (entersCalls && opcode.isCall())) {
        exits.set(pc);
      } else {
        pending.push(opcode == Opcode.JMP ? -1 : pc + 1);
        pending.push(opcode.isCall() ? -1 : opcode.target(pc, word));
      }
    }
    return exits;
  }
}
