package dev.plover.lc4.call;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.LINK_REGISTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Does for one call what the calling code would: passes the arguments, and takes the result. */
final class Call {
  /**
   * Where a call returns to, and finds a breakpoint. It is a data address, so no code is there, and
   * far from either end of the region, so that a stray jump is unlikely to pass for a return.
   */
  static final int RETURN_ADDRESS = 0x5A5A;

  private static final int STACK_TOP = MemoryMap.OS_CODE - 1;
  private static final int OS_MODE = 0x8000;

  /** The condition code that writing a user address to R7 leaves. */
  private static final int POSITIVE = 1;

  private final String name;
  private final Lc4Machine machine;
  private final List<Argument> arguments;
  private final List<Integer> passed = new ArrayList<>();
  private final StringBuilder output = new StringBuilder();
  private int stack;
  private long instructions;

  Call(String name, Lc4Machine machine, List<Argument> arguments) {
    this.name = name;
    this.machine = machine;
    this.arguments = arguments;
    int inUse = machine.register(STACK_POINTER);
    stack = Region.USER_DATA.contains(inUse) ? inUse : STACK_TOP;
    for (Argument argument : arguments) {
      passed.add(argument.isByAddress() ? push(argument.words()) : argument.words().get(0));
    }
  }

  CallResult asFunction(int entry, long maxSteps) {
    int beforeArguments = stack;
    machine.setRegister(FRAME_POINTER, stack);
    machine.setRegister(STACK_POINTER, push(passed));
    Stop stop = run(entry, POSITIVE, maxSteps);
    if (hasReturned(stop)) {
      // Strings and arrays stay, for a later call may follow a pointer that this one kept.
      machine.setRegister(STACK_POINTER, beforeArguments);
    }
    return result(stop, machine.memory(stack - 1));
  }

  CallResult asTrap(int entry, long maxSteps) {
    if (passed.size() > LINK_REGISTER) {
      throw new IllegalArgumentException(
          "a trap takes at most 7 arguments, in R0 to R6, but got " + passed.size());
    }
    machine.setRegister(STACK_POINTER, stack);
    for (int i = 0; i < passed.size(); i++) {
      machine.setRegister(i, passed.get(i));
    }
    Stop stop = run(entry, OS_MODE | POSITIVE, maxSteps);
    return result(stop, machine.register(0));
  }

  /** Puts words on the stack, the first lowest, and returns their address. */
  private int push(List<Integer> words) {
    if (words.size() > stack - MemoryMap.USER_DATA) {
      throw new IllegalArgumentException(
          "the stack has no room for " + words.size() + " words below " + hex(stack));
    }
    stack -= words.size();
    for (int i = 0; i < words.size(); i++) {
      machine.setMemory(stack + i, words.get(i));
    }
    return stack;
  }

  private Stop run(int entry, int psr, long maxSteps) {
    machine.setConsole(output::append);
    machine.setRegister(LINK_REGISTER, RETURN_ADDRESS);
    machine.setPsr(psr);
    machine.setPc(entry);
    Stop stop;
    do {
      stop = machine.run(maxSteps - instructions);
      instructions += stop.instructions();
    } while (stop.reason() == Stop.Reason.WAITING_FOR_TIMER);
    machine.removeBreakpoint(RETURN_ADDRESS);
    return stop;
  }

  private boolean hasReturned(Stop stop) {
    return stop.reason() == Stop.Reason.BREAKPOINT && (machine.psr() & OS_MODE) == 0;
  }

  private CallResult result(Stop stop, int value) {
    Map<Integer, List<Integer>> arrays = new HashMap<>();
    for (int position = 0; position < arguments.size(); position++) {
      if (arguments.get(position).isByAddress()) {
        List<Integer> words = new ArrayList<>();
        for (int i = 0; i < arguments.get(position).words().size(); i++) {
          words.add((int) (short) machine.memory(passed.get(position) + i));
        }
        arrays.put(position, List.copyOf(words));
      }
    }
    return new Outcome(
        name,
        hasReturned(stop),
        (short) value,
        output.toString(),
        arrays,
        instructions,
        stop,
        machine);
  }
}
