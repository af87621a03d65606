package dev.plover.lc4.machine.jit;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_CODE;
import static dev.plover.lc4.isa.MemoryMap.isCode;

import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.interpreter.Operations;
import java.util.ArrayList;
import java.util.List;

/**
 * A guess, from one pass over the code, at its functions and how their loops nest. A loop is the
 * addresses between a backward jump and its target. A <em>header</em> is the first address of a
 * loop or a function. A wrong guess costs only a poor choice of unit.
 */
final class LoopNest {
  private static final int ADDRESSES = OS_CODE + CODE_SIZE;
  private static final int FUNCTION_ALIGNMENT = 16;

  private final boolean[] startsFunction = new boolean[ADDRESSES];

  /** For the header of a loop, the address after its last backward jump. */
  private final char[] loopEnds = new char[ADDRESSES];

  /** For each address, 1 more than its header, once that has been looked for. */
  private final char[] headers = new char[ADDRESSES];

  private final List<Integer> indirectJumps = new ArrayList<>();

  LoopNest(Interpreter interpreter) {
    scan(interpreter, USER_CODE);
    scan(interpreter, OS_CODE);
  }

  private void scan(Interpreter interpreter, int region) {
    startsFunction[region] = true;
    int afterReturn = -1;
    for (int pc = region; pc < region + CODE_SIZE; pc++) {
      int operation = interpreter.underlyingOperation(pc);
      if (operation == Operations.NOP) {
        continue;
      }
      int kind = operation & 0xFF;
      int target = operation >>> 16;
      // A function that is called only by JSRR is known by the padding before it.
      if (afterReturn >= 0 && afterReturn < pc && pc % FUNCTION_ALIGNMENT == 0) {
        startsFunction[pc] = true;
      }
      afterReturn = kind == Operations.JMPR ? pc + 1 : -1;
      if (kind == Operations.JMPR || kind == Operations.JSRR) {
        indirectJumps.add(pc);
      } else if (kind == Operations.JSR && isCode(target)) {
        startsFunction[target] = true;
      } else if (kind >= Operations.BRP
          && kind <= Operations.JUMP
          && target >= region
          && target <= pc) {
        loopEnds[target] = (char) (pc + 1);
      }
    }
  }

  /** Returns the addresses of every JMPR and JSRR. */
  List<Integer> indirectJumps() {
    return indirectJumps;
  }

  /** Returns the header of the innermost loop around a code address, or else of its function. */
  int headerOf(int pc) {
    if (headers[pc] == 0) {
      headers[pc] = (char) (1 + OutOfLine.findHeader(this, pc));
    }
    return headers[pc] - 1;
  }

  int findHeader(int pc) {
    return headerAround(pc, pc + 1);
  }

  /** Returns the header next outside a loop's, or -1 for a function's. */
  int parentOf(int header) {
    return startsFunction[header] ? -1 : headerAround(header - 1, header + 1);
  }

  int functionOf(int pc) {
    return headerAround(pc, ADDRESSES + 1);
  }

  boolean startsLoop(int pc) {
    return loopEnds[pc] != 0 && !startsFunction[pc];
  }

  private int headerAround(int from, int to) {
    int header = from;
    while (!startsFunction[header] && loopEnds[header] < to) {
      // No loop that starts between an address and its header reaches past that address.
      header = headers[header] == 0 ? header - 1 : Math.min(header, headers[header]) - 1;
    }
    return header;
  }
}
