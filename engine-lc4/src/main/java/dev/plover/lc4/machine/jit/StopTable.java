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
  private static final byte WATCHES = 64;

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
    for (int pc : jumps) {
      watchesLeft[pc] = WATCHES;
      operations[pc] = Operations.SLOW_PATH;
    }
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
