package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.USER_DATA;
import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.program.cinfo.CFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stack, and keeps it above the data and the heap. Assembly may use R6 for anything, so
 * R6 counts as a stack pointer only once it has been used as one.
 */
final class StackRules {
  /** A store through R6 at or above this address is a push. */
  private static final int USUAL_TOP = 0x7F00;

  /** How far below R6 a load or store can reach. */
  private static final int REACH = 32;

  private final Cpu cpu;
  private final CheckState state;
  private final ProgramFacts facts;
  private final Findings findings;

  StackRules(Cpu cpu, CheckState state, ProgramFacts facts, Findings findings) {
    this.cpu = cpu;
    this.state = state;
    this.facts = facts;
    this.findings = findings;
  }

  /** Returns whether a store to user data is the first to show that R6 is a stack pointer. */
  static boolean startsStack(CheckedInstruction store) {
    return store.a.shadow == Shadow.SET
        && store.isPush
        && (store.address() >= USUAL_TOP || store.d.shadow == Shadow.RETURN_ADDRESS);
  }

  /** Takes R6 for the stack pointer, and the untouched words below it for never set. */
  void start() {
    int top = state.value(STACK_POINTER);
    state.startStack(facts.dataEndBelow(top));
    int end = Math.min(top - USER_DATA, cpu.memory.user.length);
    for (int i = Math.max(0, state.stackLimit - USER_DATA); i < end; i++) {
      if (cpu.memory.user[i] == 0 && state.memory.isPlain(i + USER_DATA)) {
        state.memory.user[i] = Shadow.NEVER_STORED;
      }
    }
  }

  /** Judges a load or store whose address was worked out from the stack pointer. */
  @Nullable Finding judgeAccess(int address) {
    // Far below R6, the access is an index gone wrong and not the stack's own.
    boolean overflows = address < state.stackLimit && address >= state.value(STACK_POINTER) - REACH;
    return overflows && findings.wants(Kind.STACK_OVERFLOW)
        ? overflow("the stack reaches ").finding()
        : null;
  }

  /** Judges a call of C, whose frame must fit whether or not all of it is touched. */
  @Nullable Finding judgeCall(CFunction callee) {
    if (state.shadow(STACK_POINTER) != Shadow.STACK
        || state.value(STACK_POINTER) - callee.frameWords() >= state.stackLimit
        || !findings.wants(Kind.STACK_OVERFLOW)) {
      return null;
    }
    Findings.Draft draft = overflow("calling " + callee.name() + " takes the stack into ");
    if (!callee.file().isLibrary()) {
      draft.origin(
          findings.places.declarationOf(callee),
          "each call of "
              + callee.name()
              + " takes "
              + Findings.count(callee.frameWords(), "word")
              + (callee.build() == CFunction.Build.CHECKED ? ", as built for checking" : ""));
    }
    return draft.finding();
  }

  private Findings.Draft overflow(String what) {
    int last = state.stackLimit - 1;
    String name = findings.places.objectAt(last).orElse(null);

    String reached;
    if (state.stackLimit > state.dataEnd) {
      name = "the heap";
      reached = name;
    } else if (last < USER_DATA) {
      reached = "the code";
    } else {
      reached = name == null ? "the program's data" : "the data at '" + name + "'";
    }
    int depth = state.calls.depth();
    String message =
        what + reached + " (" + hex(last) + ")" + (depth > 1 ? ", " + depth + " calls deep" : "");
    return findings
        .start(Kind.STACK_OVERFLOW, message)
        .subject(name == null ? "the stack" : name)
        .advice("Look for recursion that never ends, a large local array, or a push with no pop.");
  }
}
