package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;

import dev.plover.lc4.machine.interpreter.Interpreter;

/** An address and a mode in one {@code int}. The same code is translated apart for each mode. */
final class ProgramPoint {
  static final int PRIVILEGED = 1 << 16;

  /** Added to a point whose instruction the interpreter must execute. */
  static final int BAILED = 1 << 17;

  /** Returned by a unit that has run nothing. */
  static final int NOWHERE = -1;

  /** Returned by a unit whose callers must all be left. The CPU holds the PC. */
  static final int UNWOUND = -2;

  /** The one slot for every point that cannot be fetched from. It never has a unit. */
  static final int FORBIDDEN_SLOT = 3 * CODE_SIZE;

  static final int SLOTS = FORBIDDEN_SLOT + 1;

  private ProgramPoint() {}

  static int of(int pc, boolean privileged) {
    return privileged ? pc | PRIVILEGED : pc;
  }

  /** Returns the point at another address in the same mode. */
  static int at(int point, int pc) {
    return (point & PRIVILEGED) | pc;
  }

  static int pc(int point) {
    return point & 0xFFFF;
  }

  static boolean isPrivileged(int point) {
    return (point & PRIVILEGED) != 0;
  }

  /** Returns the index of a point in tables that leave out the data regions. */
  static int slot(int point) {
    int pc = pc(point);
    if (!Interpreter.canFetch(pc, isPrivileged(point))) {
      return FORBIDDEN_SLOT;
    } else if (!isPrivileged(point)) {
      return pc;
    }
    return pc < OS_CODE ? CODE_SIZE + pc : 2 * CODE_SIZE + pc - OS_CODE;
  }
}
