package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.machine.interpreter.Operations.SLOW_PATH;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.interpreter.Operations;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A program decoded as the interpreter's {@link Operations} are, with some kinds that only the
 * checks tell apart. Immutable.
 */
final class CheckedCode {
  /** An ADD of zero. Unlike other sums, it spreads no unset bit. */
  static final int MOVE = Operations.KINDS;

  /** An ADD of an immediate that makes the address of a variable. */
  static final int ADD_IMM_ADDRESS = MOVE + 1;

  /** An ADD of two registers that does. */
  static final int ADD_ADDRESS = MOVE + 2;

  /** A HICONST that does. */
  static final int HICONST_ADDRESS = MOVE + 3;

  /** A HICONST that makes an address in video memory. */
  static final int HICONST_VIDEO = MOVE + 4;

  /** The LDR with which a checked build marks the declaration of a local inside a loop. */
  static final int DECLARATION = MOVE + 5;

  /** The flag of a JSR or JSRR that C makes. */
  static final int FROM_C = 1 << 14;

  /** The flag of a TRAP that the operating system lacks. */
  static final int MISSING = 1 << 15;

  /** By address, with {@link Operations#SLOW_PATH} at every breakpoint and outside the code. */
  final int[] operations = new int[OS_DATA];

  final Code words;

  private final Interpreter interpreter;
  private final ProgramFacts facts;
  private final BitSet addressInstructions = new BitSet();
  private final BitSet lccFunctions;

  CheckedCode(Interpreter interpreter, ProgramFacts facts) {
    this.interpreter = interpreter;
    this.facts = facts;
    words = interpreter.code();
    lccFunctions = LccIdioms.functions(words);
    for (CFunction function : facts.info.c().functions()) {

      function.addressInstructions().forEach(addressInstructions::set);
    }
    Arrays.fill(operations, USER_DATA, OS_CODE, SLOW_PATH);
    for (int region : new int[] {USER_CODE, OS_CODE}) {
      for (int pc = region; pc < region + CODE_SIZE; pc++) {
        operations[pc] = interpreter.hasBreakpoint(pc) ? SLOW_PATH : decode(pc);
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps its interpreter until the code changes.
  boolean isFor(Interpreter other) {
    return interpreter == other;
  }

  /** Returns the operation at an address in a code region, whether or not it has a breakpoint. */
  int at(int pc) {
    return operations[pc] == SLOW_PATH ? decode(pc) : operations[pc];
  }

  /** Returns whether an instruction came from C, so far as that can be told. */
  boolean isCompiled(int pc) {
    return facts.isCompiledHere(pc) || lccFunctions.get(pc);
  }

  private int decode(int pc) {
    int word = words.word(pc);
    if (word == 0) {
      return Operations.NOP;
    }
    int op = Operations.decode(pc, word, interpreter.hasUnsignedDivision());
    boolean isAddress = addressInstructions.get(pc);
    return switch (kind(op)) {
      case Operations.ADD -> isAddress ? withKind(op, ADD_ADDRESS) : op;
      case Operations.ADD_IMM ->
          isAddress ? withKind(op, ADD_IMM_ADDRESS) : immediate(op) == 0 ? withKind(op, MOVE) : op;
      case Operations.HICONST ->
          isAddress
              ? withKind(op, HICONST_ADDRESS)
              : isVideo(pc, op) ? withKind(op, HICONST_VIDEO) : op;
      // These clear a register whatever it held.
      case Operations.SUB, Operations.XOR ->
          Field.RS.of(word) == Field.RT.of(word) ? clear(op) : op;
      case Operations.AND_IMM -> immediate(op) == 0 ? clear(op) : op;
      case Operations.LDR -> facts.declaredAt(pc) == null ? op : withKind(op, DECLARATION);
      case Operations.JSR, Operations.JSRR -> isCallFromC(pc) ? op | FROM_C : op;
      case Operations.TRAP -> TrapTable.has(target(op), words, facts) ? op : op | MISSING;
      default -> op;
    };
  }

  private boolean isCallFromC(int pc) {
    return facts.isCompiledHere(pc)
        || (lccFunctions.get(pc) && LccIdioms.popsArgumentsAfter(pc, words));
  }

  private static boolean isVideo(int pc, int hiconst) {
    return pc >= OS_CODE && ShadowMemory.isVideo(immediate(hiconst) << 8);
  }

  static int withKind(int op, int kind) {
    return (op & ~0xFF) | kind;
  }

  private static int clear(int op) {
    return rd(op) << 8 | Operations.CONST;
  }

  static int kind(int op) {
    return op & 0xFF;
  }

  static int rd(int op) {
    return (op >> 8) & 7;
  }

  static int rs(int op) {
    return (op >> 11) & 7;
  }

  static int rt(int op) {
    return (op >> 16) & 7;
  }

  static int immediate(int op) {
    return op >> 16;
  }

  static int target(int op) {
    return op >>> 16;
  }
}
