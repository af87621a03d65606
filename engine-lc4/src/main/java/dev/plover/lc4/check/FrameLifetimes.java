package dev.plover.lc4.check;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/** Begins and ends the life of a call's frame, in the call stack and in shadow memory. */
final class FrameLifetimes {
  private FrameLifetimes() {}

  /**
   * Notes a call that is beginning, with the flags of a {@link ShadowFrame} that its caller knows.
   */
  static void push(
      Cpu cpu, CheckState state, ProgramFacts facts, int returnAddress, int entry, int flags) {
    CallStack calls = state.calls;
    if (calls.depth() == CallStack.MAX_DEPTH) {
      unwindTo(state, null);
      calls.isComplete = false;
    }
    FrameTemplate template = facts.frameAt(entry);
    int allFlags = template == null ? flags : flags | ShadowFrame.TO_C;
    Allocator allocator = template == null || template.isLibrary ? facts.allocatorAt(entry) : null;
    if (allocator != null && state.blocks.request == null) {
      HeapRules.onCall(allocator, cpu, state);
      allFlags |= ShadowFrame.ALLOCATOR;
    }
    ShadowedWord stack = state.registers[STACK_POINTER];
    int base = stack.word();
    ShadowFrame frame =
        calls.push(template, returnAddress, entry, allFlags, state.value(FRAME_POINTER), base);
    int lowest = template == null ? base : template.enter(state.memory, base, frame.serial);
    if (frame.is(ShadowFrame.FROM_C | ShadowFrame.TO_C) && stack.shadow == Shadow.STACK) {
      // A callee that gives no result leaves this word as it is.
      state.memory.set(base - 1, Shadow.NEVER_STORED);
      state.stackLow = Math.min(state.stackLow, lowest);
    }
  }

  /** Makes a local of the innermost call unset again, for another round of its loop. */
  static void redeclare(CheckState state, TrackedVariable local) {
    ShadowFrame frame = state.calls.top();
    if (frame != null && local.isIn(frame)) {
      int start = frame.stackPointer + local.place();
      state.memory.fill(start, start + local.size(), Shadow.unset(Origin.ofVariable(local.id())));
    }
  }

  /** Ends the innermost call, which must be the one given. */
  static void pop(CheckState state, ShadowFrame frame) {
    if (frame.template != null) {
      frame.template.leave(state.memory, frame.stackPointer);
    }
    if (frame.is(ShadowFrame.ALLOCATOR)) {
      state.blocks.request = null;
    }
    state.calls.pop(frame);
  }

  /** Ends every call inside a frame, or with null every call. */
  @SuppressWarnings("ReferenceEquality") // A frame is known by its identity.
  static void unwindTo(CheckState state, @Nullable ShadowFrame kept) {
    for (ShadowFrame top = state.calls.top(); top != null && top != kept; top = top.caller) {
      pop(state, top);
    }
  }
}
