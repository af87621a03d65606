package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.isCode;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a program has been seen to do: where the interpreter has spent its time, where indirect
 * jumps have gone, and which calls do not return.
 *
 * <p>Forks on other threads update the arrays without a lock, since a lost count only delays a
 * translation.
 */
final class Profile {
  /** The most targets kept for one indirect jump. */
  private static final int MAX_TARGETS = 128;

  private static final int ADDRESSES = OS_CODE + CODE_SIZE;

  private final Interpreter interpreter;

  /** By slot, the time interpreted from there on since a unit last took it in. */
  private final int[] heat = new int[ProgramPoint.SLOTS];

  private final boolean[] wasHeated = new boolean[ADDRESSES];

  private final Map<Integer, List<Integer>> jumpTargets = new HashMap<>();
  private final BitSet jumpingCalls = new BitSet();

  Profile(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  int heat(int point) {
    return heat[ProgramPoint.slot(point)];
  }

  /** Adds to the heat of a point, and returns the sum. */
  int addHeat(int point, int time) {
    int slot = ProgramPoint.slot(point);
    wasHeated[ProgramPoint.pc(point)] = true;
    heat[slot] = Math.min(heat[slot] + time, Integer.MAX_VALUE / 2);
    return heat[slot];
  }

  void cool(int point) {
    heat[ProgramPoint.slot(point)] = 0;
  }

  /**
   * Returns whether a function has been seen outside its loops, as one is whose calls are short.
   */
  boolean isCalledOften(int function) {
    return isCode(function) && wasHeated[function];
  }

  /** Notes where a JMPR or JSRR went, and returns whether that was more than a plain return. */
  synchronized boolean recordJump(int from, int to) {
    if (!isCode(to)) {
      return true;
    }
    if (opcodeAt(to - 1).isCall()) {
      if (opcodeAt(from) == Opcode.JSRR) {
        // A call to where another would return resumes a coroutine.
        jumpingCalls.set(from);
        jumpingCalls.set(to - 1);
      } else if (!jumpingCalls.get(to - 1)) {
        return false;
      }
    }
    List<Integer> targets = jumpTargets.get(from);
    if (targets == null) {
      targets = new ArrayList<>();
      jumpTargets.put(from, targets);
    }
    if (!targets.contains(to)) {
      targets.add(to);
      // A switch is a table of jumps, and its other cases will come soon.
      for (int step = -1; step <= 1 && isJump(to); step += 2) {
        for (int entry = to + step; isJump(entry) && targets.size() < MAX_TARGETS; entry += step) {
          targets.add(entry);
        }
      }
    }
    return true;
  }

  /** Returns where the JMPR or JSRR at an address is likely to go. */
  synchronized List<Integer> jumpTargets(int from) {
    return List.copyOf(jumpTargets.getOrDefault(from, List.of()));
  }

  /** Has the call at an address translated as a jump from here on. */
  synchronized void treatAsJump(int call) {
    jumpingCalls.set(call);
  }

  synchronized boolean isTreatedAsJump(int call) {
    return jumpingCalls.get(call);
  }

  private boolean isJump(int address) {
    Opcode opcode = opcodeAt(address);
    return opcode == Opcode.JMP || opcode == Opcode.BRNZP;
  }

  private Opcode opcodeAt(int address) {
    return isCode(address) ? Opcode.of(interpreter.code().word(address)) : Opcode.UNDEFINED;
  }
}
