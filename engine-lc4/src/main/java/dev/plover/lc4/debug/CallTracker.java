package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;

import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.List;

/**
 * A shadow stack: tracks the calls in progress by observing each instruction, in amortized constant
 * time. A return is any JMPR or RTI to the word after one of those calls, so it does not matter
 * where a program keeps its return addresses.
 */
final class CallTracker implements StepObserver {
  /** No real stack is this deep, but a program that uses JSR as a jump never returns. */
  static final int MAX_DEPTH = 1 << 16;

  private final char[] sites = new char[MAX_DEPTH];

  /** For each address, the number of calls in progress that were made from it. */
  private final int[] openAt = new int[MemoryMap.SIZE];

  private int depth;
  private int lastInstruction = -1;

  /** Replaces the stack with some calls, given innermost first. */
  void startWith(List<Integer> callSites) {
    popAll();
    for (int i = callSites.size() - 1; i >= 0; i--) {
      push(callSites.get(i));
    }
    lastInstruction = -1;
  }

  @Override
  public void onStep(Step step) {
    if (step.word() != 0) {
      lastInstruction = step.pc();
    }
    if (step.nextPc() == step.pc() + 1 && step.register() != LINK_REGISTER) {
      return;
    }
    Opcode opcode = Opcode.of(step.word());
    int site = (step.nextPc() - 1) & 0xFFFF;
    if (opcode.isCall()) {
      push(step.pc());
    } else if ((opcode == Opcode.JMPR || opcode == Opcode.RTI) && openAt[site] > 0) {
      int popped;
      do {
        popped = pop();
      } while (popped != site);
    } else if (opcode == Opcode.RTI && step.nextPc() == MemoryMap.USER_CODE) {
      // The operating system is starting the program afresh.
      popAll();
    }
  }

  int depth() {
    return depth;
  }

  /** Returns the address of each call in progress, innermost first. */
  List<Integer> callSites() {
    List<Integer> list = new ArrayList<>(depth);
    for (int i = depth - 1; i >= 0; i--) {
      list.add((int) sites[i]);
    }
    return list;
  }

  /** Returns the address of the last instruction other than NOP, or -1 if none was seen. */
  int lastInstruction() {
    return lastInstruction;
  }

  private void push(int site) {
    if (depth == MAX_DEPTH) {
      pop();
    }
    sites[depth++] = (char) site;
    openAt[site]++;
  }

  private int pop() {
    int site = sites[--depth];
    openAt[site]--;
    return site;
  }

  private void popAll() {
    while (depth > 0) {
      pop();
    }
  }
}
