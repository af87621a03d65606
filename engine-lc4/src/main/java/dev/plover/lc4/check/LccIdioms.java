package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.FUNCTION_ALIGNMENT;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Code;
import java.util.BitSet;

/** Recognizes compiled C by the instructions that lcc always writes, since it leaves no table. */
final class LccIdioms {
  private static final int[] PROLOGUE = {
    Opcode.STR.encode(7, 6, -2),
    Opcode.STR.encode(5, 6, -3),
    Opcode.ADD_IMM.encode(6, 6, -3),
    Opcode.ADD_IMM.encode(5, 6, 0)
  };

  private static final int RET = Opcode.JMPR.encode(7);

  private LccIdioms() {}

  /** Returns the addresses from each of lcc's prologues to the RET that follows it. */
  static BitSet functions(Code code) {
    BitSet functions = new BitSet();
    for (int start = 0; start < CODE_SIZE; start += FUNCTION_ALIGNMENT) {
      if (!functions.get(start) && hasPrologue(code, start)) {
        int last = start;
        while (last < CODE_SIZE - 1 && code.word(last) != RET) {
          last++;
        }
        functions.set(start, last + 1);
      }
    }
    return functions;
  }

  /** Returns whether a call in user code goes on to load a result from below the stack. */
  static boolean takesResultAfter(int call, Code code) {
    int next = wordAfter(call, code);
    return next == Opcode.LDR.encode(Field.RD.of(next), 6, -1);
  }

  /** Returns whether a call in user code goes on to pop its arguments. */
  static boolean popsArgumentsAfter(int call, Code code) {
    int next = wordAfter(call, code);
    int words = Field.IMM5.of(next);
    return words >= 0 && next == Opcode.ADD_IMM.encode(6, 6, words);
  }

  private static int wordAfter(int call, Code code) {
    return call + 1 < CODE_SIZE ? code.word(call + 1) : 0;
  }

  private static boolean hasPrologue(Code code, int start) {
    for (int i = 0; i < PROLOGUE.length; i++) {
      if (code.word(start + i) != PROLOGUE[i]) {
        return false;
      }
    }
    return true;
  }
}
