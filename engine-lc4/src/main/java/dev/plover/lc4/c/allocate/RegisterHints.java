package dev.plover.lc4.c.allocate;

import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.Temp;
import java.util.Arrays;
import java.util.List;

/** Chooses among free registers so that few moves are needed later. */
final class RegisterHints {
  /** The registers that temps may have. */
  final int usable;

  /** Where each temp last was, or is wanted. */
  private final int[] preferred;

  /** For each temp, the registers that calls in its lifetime have been seen to change. */
  private final int[] clobbered;

  private final List<Temp> results;
  private final RegisterAssignment onEntry;

  RegisterHints(int usable, int temps, List<Temp> results, RegisterAssignment onEntry) {
    this.results = results;
    this.onEntry = onEntry;
    this.usable = usable;
    preferred = new int[temps];
    clobbered = new int[temps];
    reset();
  }

  /** Forgets where temps have been, but not which calls they outlive. */
  void reset() {
    Arrays.fill(preferred, RegisterAssignment.NONE);

    for (Temp result : results) {
      preferred[result.id] = CallingConvention.RESULT;
    }
  }

  void prefer(Temp temp, int register) {

    preferred[temp.id] = register;
  }

  /**
   * Returns whether a temp has to end in the register that it came in, so that a move is no use.
   */
  boolean isPinned(Temp temp) {
    return onEntry.find(temp) != RegisterAssignment.NONE;
  }

  void noteCall(Temp survivor, int clobbers) {
    clobbered[survivor.id] |= clobbers;
  }

  boolean isSafe(Temp temp, int register) {
    return !CallingConvention.has(clobbered[temp.id], register);
  }

  /**
   * Returns the best of some free registers.
   *
   * @param reserved those that a loop's variables will want back
   */
  int choose(Temp temp, int free, int reserved) {
    int register = preferred[temp.id];
    if (register == RegisterAssignment.NONE || !CallingConvention.has(free, register)) {
      register =
          Integer.numberOfTrailingZeros(narrow(narrow(free, ~reserved), ~clobbered[temp.id]));
    }
    if (preferred[temp.id] == RegisterAssignment.NONE) {
      preferred[temp.id] = register;
    }
    return register;
  }

  private static int narrow(int set, int wanted) {
    return (set & wanted) == 0 ? set : set & wanted;
  }
}
