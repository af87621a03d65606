package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.interpreter.Operations;
import java.util.List;

/**
 * The addresses at which the interpreter hands back to the dispatcher. They are planted in a copy
 * of its code as breakpoints are, so that it runs at full speed between them. Threads share the
 * table without a lock, since a stop too many or too few costs only time.
 */
final class StopTable {
  /** How many executions of an indirect jump are watched for their targets. */
  private static final int WATCHES = 64;

  /** Code that has hundreds of indirect jumps shares so many watches among them. */
  private static final int TOTAL_WATCHES = 8_192;

  /** A plain return says nothing new, and so counts as this many. */
  private static final int WATCHES_PER_RETURN = 32;

  final int[] operations;

  private final Interpreter interpreter;
  private final byte[] watchesLeft;
  private final boolean[] isPermanent;

  StopTable(Interpreter interpreter) {
    this.interpreter = interpreter;
    operations = interpreter.copyOfOperations();
    watchesLeft = new byte[operations.length];
    isPermanent = new boolean[operations.length];
  }

  /** Stops at an address for good. */
  void stopAt(int pc) {
    if (!isPermanent[pc]) {
      isPermanent[pc] = true;
      operations[pc] = Operations.SLOW_PATH;
    }
  }

  /** Stops at some indirect jumps, the next few times that each is met. */
  void watch(List<Integer> jumps) {
    int watches = Math.min(WATCHES, 1 + TOTAL_WATCHES / (1 + jumps.size()));
    for (int pc : jumps) {
      watchesLeft[pc] = (byte) watches;
      operations[pc] = Operations.SLOW_PATH;
    }
  }

  /** Returns whether an address, which need not hold code, has a stop of this table's own. */
  boolean isPlanted(int pc) {
    return pc < operations.length && (isPermanent[pc] || isWatched(pc));
  }

  boolean isWatched(int pc) {
    return watchesLeft[pc] > 0;
  }

  void countWatch(int pc, boolean wasReturn) {
    int left = Math.max(0, watchesLeft[pc] - (wasReturn ? WATCHES_PER_RETURN : 1));
    watchesLeft[pc] = (byte) left;
    if (left == 0 && !isPermanent[pc]) {
      operations[pc] = interpreter.operation(pc);
    }
  }
}
