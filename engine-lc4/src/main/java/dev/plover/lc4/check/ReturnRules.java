package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckState.NOWHERE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CType;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges and executes JMPR and RTI, against the shadow call stack. */
final class ReturnRules {
  /** How many instructions a computed jump may take to work out its address. */
  private static final int JUMP_SETUP = 4;

  private final Cpu cpu;
  private final CheckState state;
  private final CallStack calls;
  private final ProgramFacts facts;
  private final Code code;
  private final Findings findings;
  private final HeapRules heap;

  ReturnRules(
      Cpu cpu, CheckState state, ProgramFacts facts, Code code, Findings findings, HeapRules heap) {
    this.cpu = cpu;
    this.state = state;
    this.calls = state.calls;
    this.facts = facts;
    this.code = code;
    this.findings = findings;
    this.heap = heap;
  }

  /** Takes a JMPR, which is a return if it goes to where the innermost call returns. */
  @Nullable Finding jump(ShadowedWord register) {
    int target = register.word();
    ShadowFrame frame = calls.top();
    if (frame != null && target == frame.returnAddress) {
      Finding finding = judgeReturn(frame, target);
      if (finding != null) {
        return finding;
      }
      finishCall(frame);
    } else if (register.equals(state.registers[LINK_REGISTER]) && isMeantAsReturn(target)) {
      if (findings.wants(Kind.WRONG_RETURN)) {
        return ReturnFindings.wrongReturn(findings, state, frame, "RET");
      }
      ShadowFrame outer = calls.innermost(call -> call.returnAddress == target);
      FrameLifetimes.unwindTo(state, outer == null ? frame : outer.caller);
    } else if (register.isUnset() && findings.wants(Kind.UNSET_VALUE)) {
      return UnsetValues.finding(findings, register.shadow, "the address of a jump");
    }
    goTo(target);
    return null;
  }

  /** Takes an RTI in OS mode, which ends a trap or else starts the user's program. */
  @Nullable Finding leaveOs() {
    int target = state.value(LINK_REGISTER);
    ShadowFrame trap = calls.innermost(call -> call.is(ShadowFrame.TRAP));
    if (trap == null) {
      FrameLifetimes.unwindTo(state, calls.innermost(call -> call.entry < OS_CODE));
    } else if (TrapTable.isHalt(trap.entry) && target != trap.returnAddress) {
      // The course's halt goes on to start the program again.
      FrameLifetimes.unwindTo(state, null);
    } else {
      if (!isSetByHost() && findings.wants(Kind.WRONG_RETURN)) {
        if (target != trap.returnAddress) {
          return ReturnFindings.wrongReturn(findings, state, trap, "RTI");
        } else if (target >= OS_CODE) {
          return ReturnFindings.nestedTrap(findings, trap.site());
        }
      }
      FrameLifetimes.unwindTo(state, trap.caller);
    }
    cpu.privileged = false;
    goTo(target);
    return null;
  }

  private @Nullable Finding judgeReturn(ShadowFrame frame, int target) {
    if (frame.is(ShadowFrame.TRAP)) {
      // The operating system may call a trap of its own, and stay in OS mode.
      return target < OS_CODE && cpu.privileged && findings.wants(Kind.RET_IN_TRAP)
          ? ReturnFindings.retInTrap(findings, frame.entry)
          : null;
    }
    if (!frame.is(ShadowFrame.FROM_C)) {
      return judgeResultOfMain(frame);
    }
    int wrong =
        state.value(STACK_POINTER) != frame.stackPointer
            ? STACK_POINTER
            : state.value(FRAME_POINTER) != frame.framePointer ? FRAME_POINTER : 0;
    return wrong != 0 && findings.wants(Kind.REGISTER_NOT_RESTORED)
        ? ReturnFindings.notRestored(findings, state, frame, wrong)
        : null;
  }

  /** What main returns to the start-up code leaves the program, as its exit status. */
  private @Nullable Finding judgeResultOfMain(ShadowFrame frame) {
    FrameTemplate callee = frame.template;
    int result = state.memory.get(frame.stackPointer - 1);
    boolean isUnsetResult =
        callee != null
            && Shadow.isUnset(result)
            && result != Shadow.NEVER_STORED
            && callee.function.name().equals("main")
            && callee.function.type().target().kind() != CType.Kind.VOID;
    return isUnsetResult ? UnsetValues.finding(findings, result, "the result of main") : null;
  }

  /** Returns whether a JMPR R7 that is no return to the innermost call was meant to be one. */
  private boolean isMeantAsReturn(int target) {
    if ((calls.depth() == 0 && (!calls.isComplete || cpu.pc >= OS_CODE)) || isSetByHost()) {
      return false;
    }
    return state.shadow(LINK_REGISTER) != Shadow.SET || !isComputedJump(target);
  }

  private boolean isSetByHost() {
    return state.writer(LINK_REGISTER) == NOWHERE && state.shadow(LINK_REGISTER) == Shadow.SET;
  }

  /**
   * Returns whether R7 holds an address that was worked out on purpose, as for a far jump or a
   * table of jumps: with LEA, by adding to one just before, or by loading a label's just before.
   */
  private boolean isComputedJump(int target) {
    int writer = state.writer(LINK_REGISTER);
    if (target == 0 || !MemoryMap.isCode(target) || !MemoryMap.isCode(writer)) {
      return false;
    }
    int word = code.word(writer);
    Opcode opcode = Opcode.of(word);
    if (opcode == Opcode.LDR
        && (Field.RS.of(word) == FRAME_POINTER || Field.RS.of(word) == STACK_POINTER)) {
      return false;
    }
    boolean isLabel = facts.info.labelAt(target).isPresent();
    int first = Math.max(cpu.pc - JUMP_SETUP, cpu.pc & OS_CODE);
    if (facts.isCompiledHere(cpu.pc) || (isLabel && opcode == Opcode.HICONST)) {
      return true;
    } else if (writer < first || writer > cpu.pc) {
      return false;
    } else if (opcode == Opcode.LDR) {
      return isLabel;
    }
    return IntStream.rangeClosed(first, writer)
        .anyMatch(pc -> Opcode.of(code.word(pc)) == Opcode.HICONST);
  }

  private void finishCall(ShadowFrame frame) {
    if (frame.is(ShadowFrame.FROM_C | ShadowFrame.TO_C)
        && state.shadow(STACK_POINTER) == Shadow.STACK) {
      int slot = Math.min(frame.stackPointer, state.value(STACK_POINTER)) - 1;
      if (state.stackLow < slot) {
        state.memory.fill(Math.max(state.stackLow, state.stackLimit), slot, Shadow.NEVER_STORED);
        state.stackLow = slot;
      }
      noteMissingResult(frame, slot);
    }
    if (frame.is(ShadowFrame.ALLOCATOR)) {
      heap.onReturn();
    }
    FrameLifetimes.pop(state, frame);
  }

  private void noteMissingResult(ShadowFrame frame, int slot) {
    // Assembly often keeps R7 in the result's place, until the result replaces it.
    int result = state.memory.get(slot);
    if (result == Shadow.NEVER_STORED || result == Shadow.RETURN_ADDRESS) {
      int missing = Shadow.unset(Origin.ofInstruction(cpu.pc));
      state.memory.set(slot, missing);
      FrameTemplate callee = frame.template;
      if (callee != null && callee.function.build() != CFunction.Build.OPTIMIZED) {
        // Our compiler takes the result of its own functions from R0.
        state.setShadow(0, missing);
      }
    }
  }

  private void goTo(int target) {
    cpu.pc = target;
    cpu.fuel--;
  }
}
