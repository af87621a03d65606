package dev.plover.lc4.debug;

import com.google.common.collect.Lists;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.state.ShadowStack;
import java.util.List;

/** Keeps a shadow stack up to date by observing each instruction. */
final class CallTracker implements StepObserver {
  private final ShadowStack stack = new ShadowStack();
  private int lastInstruction = -1;

  /** Starts with some calls in progress, given innermost first. */
  CallTracker(List<CallSite> calls) {
    for (CallSite call : Lists.reverse(calls)) {
      stack.push(call.address());
    }
  }

  @Override
  public void onStep(Step step) {
    if (step.word() != 0) {
      lastInstruction = step.pc();
    }
    Opcode opcode = Opcode.of(step.word());
    if (opcode.isCall()) {
      stack.push(step.pc());
    } else if ((opcode == Opcode.JMPR || opcode == Opcode.RTI)
        && stack.isReturnAddress(step.nextPc())) {
      stack.returnTo(step.nextPc());
    } else if (opcode == Opcode.RTI && step.nextPc() == MemoryMap.USER_CODE) {
      // The operating system is starting the program afresh.
      stack.clear();
    }
  }

  ShadowStack stack() {
    return stack;
  }

  int depth() {
    return stack.depth();
  }

  /** Returns the address of the last instruction other than NOP, or -1 if none was seen. */
  int lastInstruction() {
    return lastInstruction;
  }
}
