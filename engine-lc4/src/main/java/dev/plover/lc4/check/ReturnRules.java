package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckState.NOWHERE;
import static dev.plover.lc4.check.CheckedCode.rs;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CType;
import org.jspecify.annotations.Nullable;

/** Judges and executes JMPR and RTI, against the shadow call stack. */
final class ReturnRules {
  /** How many instructions a computed jump may take to work out its address. */
  private static final int JUMP_SETUP = 4;

  private final Cpu cpu;
  private final CheckState state;
  private final CallStack calls;
  private final ProgramFacts facts;
  private final CheckedCode code;
  private final Reporter reporter;
  private final HeapRules heap;

  ReturnRules(
      Cpu cpu,
      CheckState state,
      ProgramFacts facts,
      CheckedCode code,
      Reporter reporter,
      HeapRules heap) {
    this.cpu = cpu;
    this.state = state;
    this.calls = state.calls;
    this.facts = facts;
    this.code = code;
    this.reporter = reporter;
    this.heap = heap;
  }

  /** Takes a JMPR, which is a return if it goes to where the innermost call returns. */
  @Nullable Finding jump(int op) {
    int target = state.value(rs(op));
    int frame = calls.top();
    if (frame >= 0 && target == calls.returnAddress(frame)) {
      Finding finding = judgeReturn(frame, target);
      if (finding != null) {
        return finding;
      }
      finishCall(frame);
    } else if (rs(op) == LINK_REGISTER && isMeantAsReturn(target)) {
      if (reporter.wants(Kind.WRONG_RETURN)) {
        return ReturnFindings.wrongReturn(reporter, state, frame, "RET");
      }
      unwindTo(calls.returningTo(target));
    } else if (Shadow.isUnset(state.shadow(rs(op))) && reporter.wants(Kind.UNSET_VALUE)) {
      return UnsetValues.finding(reporter, state.shadow(rs(op)), "the address of a jump");
    }
    goTo(target);
    return null;
  }

  /** Takes an RTI in OS mode. With no trap in progress, it starts the user's program. */
  @Nullable Finding leaveOs() {
    int target = state.value(LINK_REGISTER);
    int trap = calls.innermost(CallStack.TRAP);
    if (trap >= 0 && !isSetByHost() && reporter.wants(Kind.WRONG_RETURN)) {
      if (target != calls.returnAddress(trap)) {
        return ReturnFindings.wrongReturn(reporter, state, trap, "RTI");
      } else if (target >= OS_CODE) {
        return ReturnFindings.nestedTrap(reporter, calls.site(trap));
      }
    }
    unwindTo(trap);
    while (calls.depth() > 0 && calls.entry(calls.top()) >= OS_CODE && trap < 0) {
      Frames.pop(state, facts);
    }
    cpu.privileged = false;
    goTo(target);
    return null;
  }

  private @Nullable Finding judgeReturn(int frame, int target) {
    if (calls.is(frame, CallStack.TRAP)) {
      // The operating system may call a trap of its own, and stay in OS mode.
      return target < OS_CODE && cpu.privileged && reporter.wants(Kind.RET_IN_TRAP)
          ? ReturnFindings.retInTrap(reporter, calls.entry(frame))
          : null;
    }
    if (!calls.is(frame, CallStack.FROM_C)) {
      return judgeResultOfMain(frame);
    }
    int wrong =
        state.value(STACK_POINTER) != calls.stackPointer(frame)
            ? STACK_POINTER
            : state.value(FRAME_POINTER) != calls.framePointer(frame) ? FRAME_POINTER : 0;
    return wrong != 0 && reporter.wants(Kind.REGISTER_NOT_RESTORED)
        ? ReturnFindings.notRestored(reporter, state, wrong)
        : null;
  }

  /** What main returns to the start-up code leaves the program, as its exit status. */
  private @Nullable Finding judgeResultOfMain(int frame) {
    FrameTemplate callee = facts.frameAt(calls.entry(frame));
    int result = state.memory.get(calls.stackPointer(frame) - 1);
    boolean isUnsetResult =
        callee != null
            && Shadow.isUnset(result)
            && result != Shadow.NEVER_STORED
            && callee.function.name().equals("main")
            && callee.function.type().target().kind() != CType.Kind.VOID;
    return isUnsetResult ? UnsetValues.finding(reporter, result, "the result of main") : null;
  }

  /** Returns whether a JMPR R7 that is no return to the innermost call was meant to be one. */
  private boolean isMeantAsReturn(int target) {
    if ((calls.depth() == 0 && (!calls.isComplete || cpu.pc >= OS_CODE)) || isSetByHost()) {
      return false;
    }
    return state.shadow(LINK_REGISTER) != Shadow.SET || !isComputedJump(target);
  }

  private boolean isSetByHost() {
    long link = state.registers[LINK_REGISTER];
    return Cell.writer(link) == NOWHERE && Cell.shadow(link) == Shadow.SET;
  }

  /**
   * Returns whether R7 holds an address that was worked out on purpose just before, as for a far
   * jump or a table of jumps: with LEA, or by a load that leads to a label and not from the stack.
   */
  private boolean isComputedJump(int target) {
    int writer = Cell.writer(state.registers[LINK_REGISTER]);
    if (target == 0 || !MemoryMap.isCode(target) || !MemoryMap.isCode(writer)) {
      return false;
    }
    int word = code.words.word(writer);
    Opcode opcode = Opcode.of(word);
    if (opcode == Opcode.LDR
        && (Field.RS.of(word) == FRAME_POINTER || Field.RS.of(word) == STACK_POINTER)) {
      return false;
    }
    if (facts.isCompiledHere(cpu.pc) || facts.info.labelAt(target).isPresent()) {
      return true;
    }
    for (int pc = Math.max(cpu.pc - JUMP_SETUP, cpu.pc & OS_CODE); pc < cpu.pc; pc++) {
      if (Opcode.of(code.words.word(pc)) == Opcode.HICONST && opcode != Opcode.LDR) {
        return writer >= pc && writer < cpu.pc;
      }
    }
    return false;
  }

  private void finishCall(int frame) {
    if (calls.is(frame, CallStack.FROM_C | CallStack.TO_C)
        && state.shadow(STACK_POINTER) == Shadow.STACK) {
      int slot = Math.min(calls.stackPointer(frame), state.value(STACK_POINTER)) - 1;
      if (state.stackLow < slot) {
        state.memory.fill(Math.max(state.stackLow, state.stackLimit), slot, Shadow.NEVER_STORED);
        state.stackLow = slot;
      }
      noteMissingResult(frame, slot);
    }
    if (calls.is(frame, CallStack.ALLOCATOR)) {
      heap.onReturn();
    }
    Frames.pop(state, facts);
  }

  private void noteMissingResult(int frame, int slot) {
    // Assembly often keeps R7 in the result's place, until the result replaces it.
    int result = state.memory.get(slot);
    if (result == Shadow.NEVER_STORED || result == Shadow.RETURN_ADDRESS) {
      int missing = Shadow.unset(Origin.ofInstruction(cpu.pc));
      state.memory.set(slot, missing);
      FrameTemplate callee = facts.frameAt(calls.entry(frame));
      if (callee != null && callee.function.build() != CFunction.Build.OPTIMIZED) {
        // Our compiler takes the result of its own functions from R0.
        state.setShadow(0, missing);
      }
    }
  }

  /** Ends the calls from the innermost out to a frame, or none if that is -1. */
  private void unwindTo(int frame) {
    while (frame >= 0 && calls.depth() > frame) {
      Frames.pop(state, facts);
    }
  }

  private void goTo(int target) {
    cpu.pc = target;
    cpu.fuel--;
  }
}
