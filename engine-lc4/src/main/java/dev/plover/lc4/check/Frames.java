package dev.plover.lc4.check;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.machine.state.Cpu;

/** Begins and ends the life of a call's frame, in the call stack and in shadow memory. */
final class Frames {
  private Frames() {}

  /** Notes a call that is beginning, with the flags of a {@link CallStack} frame. */
  static void push(
      Cpu cpu, CheckState state, ProgramFacts facts, int returnAddress, int entry, int flags) {
    CallStack calls = state.calls;
    if (calls.depth() == CallStack.MAX_DEPTH) {
      abandonAll(state, facts);
      calls.isComplete = false;
    }
    FrameTemplate template = facts.frameAt(entry);
    Allocator allocator = state.blocks.request == null ? facts.allocatorAt(entry) : null;
    int base = state.value(STACK_POINTER);
    int allFlags =
        flags
            | (template == null ? 0 : CallStack.TO_C)
            | (allocator == null ? 0 : CallStack.ALLOCATOR);
    calls.push(returnAddress, entry, allFlags, state.value(FRAME_POINTER), base);
    if (allocator != null) {
      HeapRules.onCall(allocator, cpu, state);
    }
    if (calls.is(calls.top(), CallStack.FROM_C | CallStack.TO_C)
        && state.shadow(STACK_POINTER) == Shadow.STACK) {
      // A callee that gives no result leaves this word as it is.
      state.memory.set(base - 1, Shadow.NEVER_STORED);
    }
    if (template != null) {
      int lowest = template.enter(state.memory, base, calls.serial(calls.top()));
      if (state.shadow(STACK_POINTER) == Shadow.STACK) {
        state.stackLow = Math.min(state.stackLow, lowest);
      }
    }
  }

  /** Ends the innermost call. */
  static void pop(CheckState state, ProgramFacts facts) {
    CallStack calls = state.calls;
    int frame = calls.top();
    FrameTemplate template = facts.frameAt(calls.entry(frame));
    if (template != null) {
      template.leave(state.memory, calls.stackPointer(frame));
    }
    if (calls.is(frame, CallStack.ALLOCATOR)) {
      state.blocks.request = null;
    }
    calls.pop();
  }

  /** Ends every call, none of which will return. */
  static void abandonAll(CheckState state, ProgramFacts facts) {
    while (state.calls.depth() > 0) {
      pop(state, facts);
    }
  }
}
