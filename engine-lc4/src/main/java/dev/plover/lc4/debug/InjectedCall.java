package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.debug.expression.CallRequest;
import dev.plover.lc4.debug.expression.CallRequest.CallArgument;
import dev.plover.lc4.debug.expression.Evaluator;
import dev.plover.lc4.debug.expression.MachineRegister;
import dev.plover.lc4.machine.CallSetup;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.cinfo.CType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A call that the debugger makes in the middle of whatever the machine was doing. */
final class InjectedCall {
  private final Machine machine;
  private final CallRequest request;
  private final Evaluator evaluator;
  private final Map<MachineRegister, Integer> interrupted = new EnumMap<>(MachineRegister.class);
  private final int[] registersAtEntry = new int[LINK_REGISTER];
  private final List<Variable> arrays = new ArrayList<>();
  private final CallSetup setup;
  private final int resultAddress;
  private PauseResult outcome = PauseResult.of(Pause.Reason.ARRIVED);

  /** Sets the machine up for the call, with its arguments below {@code stack}. */
  InjectedCall(Machine machine, CallRequest request, int stack, Evaluator evaluator) {
    this.machine = machine;
    this.request = request;
    this.evaluator = evaluator;
    for (MachineRegister register : MachineRegister.values()) {
      interrupted.put(register, register.read(machine));
    }
    setup = new CallSetup(machine, stack);
    List<Integer> words = new ArrayList<>();
    boolean returnsStructure = request.result().isStructOrUnion();
    if (returnsStructure) {
      words.add(setup.pushArray(Collections.nCopies(request.result().size(), 0)));
    }
    int position = 0;
    for (CallArgument argument : request.arguments()) {
      position++;
      if (argument.array() == null) {
        words.addAll(argument.words());
      } else {
        words.add(setup.pushArray(argument.words()));
        arrays.add(evaluator.object("argument " + position, argument.array(), setup.stack()));
      }
    }
    if (request.isTrap()) {
      setup.enterTrap(request.entry(), words);
    } else {
      setup.enterFunction(request.entry(), words);
    }
    resultAddress = returnsStructure ? words.get(0) : setup.stack() - 1;
    for (int number = 0; number < registersAtEntry.length; number++) {
      registersAtEntry[number] = machine.register(number);
    }
  }

  /** Takes the results from a machine that has just returned, and puts its registers back. */
  void finish() {
    boolean isWord =
        request.result().kind() != CType.Kind.VOID && !request.result().isStructOrUnion();
    Optional<Finding> unset = isWord ? setup.unsetResult() : Optional.empty();
    List<Variable> found = new ArrayList<>();
    found.add(
        unset.isPresent()
            ? evaluator.missing(request.text(), request.result(), "never set")
            : result());
    found.addAll(arrays);
    for (int number = 1; request.isTrap() && number < registersAtEntry.length; number++) {
      if (machine.register(number) != registersAtEntry[number]) {
        found.add(evaluator.word("R" + number, CType.INT, machine.register(number)));
      }
    }
    // Assembly does not say whether it has a result, so only C can be blamed for giving none.
    boolean isC = machine.debugInfo().c().functionAt(request.entry()).isPresent();
    outcome = PauseResult.returned(List.copyOf(found), isC ? unset : Optional.empty());
    interrupted.forEach((register, word) -> register.write(machine, word));
  }

  /** Returns the pause that tells of the call's end, once it has finished. */
  PauseResult outcome() {
    return outcome;
  }

  private Variable result() {
    if (request.result().isStructOrUnion()) {
      return evaluator.object(request.text(), request.result(), resultAddress);
    }
    int word = request.isTrap() ? machine.register(0) : machine.memory(resultAddress);
    return evaluator.word(request.text(), request.result(), word);
  }
}
