package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Code;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The execution counts of basic blocks, and the targets of indirect jumps, as the interpreter met
 * them. Forks on other threads update the two arrays without a lock: a lost count only delays a
 * translation, and a block has the same length whoever measures it.
 */
final class BlockProfile {
  private static final int LONGEST_BLOCK = Byte.MAX_VALUE;

  private final Code code;
  private final int[] counts = new int[ProgramPoint.SLOTS];
  private final byte[] blockLengths = new byte[ProgramPoint.SLOTS];
  private final Map<Integer, Set<Integer>> jumpTargets = new HashMap<>();

  BlockProfile(Code code) {
    this.code = code;
  }

  int count(int slot) {
    return counts[slot];
  }

  /** Adds to a block's count, and returns the sum. */
  int addCount(int slot, int amount) {
    counts[slot] += amount;
    return counts[slot];
  }

  /** Returns the number of instructions from a code address up to and including the next jump. */
  int blockLength(int slot, int pc) {
    int length = blockLengths[slot];
    if (length == 0) {
      do {
        length++;
      } while (length < LONGEST_BLOCK
          && MemoryMap.isCode(pc + length)
          && !Opcode.of(code.word(pc + length - 1)).mayJump());
      blockLengths[slot] = (byte) length;
    }
    return length;
  }

  /** Notes where a JMPR went, unless it was returning from a call. */
  void jumped(int from, int to) {
    if (MemoryMap.isCode(to) && !opcodeAt(to - 1).isCall()) {
      addJumpTarget(from, to);
    }
  }

  /** Returns where the JMPR at an address is likely to go, in ascending order. */
  synchronized Set<Integer> jumpTargets(int from) {
    return new TreeSet<>(jumpTargets.getOrDefault(from, Set.of()));
  }

  private synchronized void addJumpTarget(int from, int to) {
    Set<Integer> targets = jumpTargets.computeIfAbsent(from, unused -> new TreeSet<>());
    if (targets.add(to) && isJump(to)) {
      // A switch is a table of jumps, and its other cases will come soon.
      for (int entry = to + 1; isJump(entry); entry++) {
        targets.add(entry);
      }
      for (int entry = to - 1; isJump(entry); entry--) {
        targets.add(entry);
      }
    }
  }

  private boolean isJump(int address) {
    Opcode opcode = opcodeAt(address);
    return opcode == Opcode.JMP || opcode == Opcode.BRNZP;
  }

  private Opcode opcodeAt(int address) {
    return MemoryMap.isCode(address) ? Opcode.of(code.word(address)) : Opcode.UNDEFINED;
  }
}
