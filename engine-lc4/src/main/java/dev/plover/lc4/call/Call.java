package dev.plover.lc4.call;

import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.CallSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Does for one call what the calling code would: passes the arguments, and takes the result. */
final class Call {
  /** The instructions between two looks for an interrupt. */
  private static final long SLICE = 10_000_000;

  private final String name;
  private final Lc4Machine machine;
  private final List<Argument> arguments;
  private final CallSetup setup;
  private final Consumer<Lc4Machine> beforeRun;
  private final List<Integer> passed = new ArrayList<>();
  private final StringBuilder output = new StringBuilder();
  private long instructions;
  private Optional<Finding> unsetResult = Optional.empty();

  Call(String name, Lc4Machine machine, List<Argument> arguments, Consumer<Lc4Machine> beforeRun) {
    this.beforeRun = beforeRun;
    this.name = name;
    this.machine = machine;
    this.arguments = arguments;
    int inUse = machine.register(STACK_POINTER);
    setup = new CallSetup(machine, Region.USER_DATA.contains(inUse) ? inUse : CallSetup.STACK_TOP);
    for (Argument argument : arguments) {
      passed.add(
          argument.isByAddress() ? setup.pushArray(argument.words()) : argument.words().get(0));
    }
  }

  CallResult asFunction(int entry, long maxSteps) {
    int beforeArguments = setup.stack();
    setup.enterFunction(entry, passed);
    Stop stop = run(maxSteps);
    if (hasReturned(stop)) {
      // Strings and arrays stay, for a later call may follow a pointer that this one kept.
      machine.setRegister(STACK_POINTER, beforeArguments);
    }
    return result(stop, machine.memory(setup.stack() - 1));
  }

  CallResult asTrap(int entry, long maxSteps) {
    setup.enterTrap(entry, passed);
    Stop stop = run(maxSteps);
    return result(stop, machine.register(0));
  }

  private Stop run(long maxSteps) {
    machine.setConsole(output::append);
    beforeRun.accept(machine);
    Stop stop;
    do {
      stop = machine.run(Math.min(SLICE, maxSteps - instructions));
      instructions += stop.instructions();
    } while (goesOn(stop, maxSteps));
    if (hasReturned(stop)) {
      unsetResult = setup.unsetResult();
    }
    machine.removeBreakpoint(CallSetup.RETURN_ADDRESS);
    return stop;
  }

  private boolean goesOn(Stop stop, long maxSteps) {
    boolean goesOn =
        stop.reason() == Stop.Reason.WAITING_FOR_TIMER
            || (stop.reason() == Stop.Reason.BUDGET_SPENT && instructions < maxSteps);
    if (goesOn) {
      Interrupts.check();
    }
    return goesOn;
  }

  private boolean hasReturned(Stop stop) {
    return stop.reason() == Stop.Reason.BREAKPOINT && (machine.psr() & CallSetup.OS_MODE) == 0;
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
        unsetResult,
        machine);
  }
}
