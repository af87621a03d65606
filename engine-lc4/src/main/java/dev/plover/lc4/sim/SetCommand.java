package dev.plover.lc4.sim;

import dev.plover.lc4.debug.expression.MachineRegister;
import java.util.List;

/** The {@code set} command. It takes for C only what PennSim would refuse. */
final class SetCommand {
  private final OperandParser operands;
  private final StateCommands state;
  private final VariableCommands variables;

  SetCommand(OperandParser operands, StateCommands state, VariableCommands variables) {
    this.operands = operands;
    this.state = state;
    this.variables = variables;
  }

  void set(CommandLine words) {
    List<String> arguments = words.arguments();
    String target = arguments.get(0);
    boolean mayBeLocal = arguments.size() == 2 && MachineRegister.named(target).isEmpty();
    if (VariableCommands.isAssignment(words.textAfter(0))) {
      boolean keyword = target.matches("(?i)var|variable") && !words.textAfter(1).startsWith("=");
      variables.assign(words.textAfter(keyword ? 1 : 0));
    } else if (mayBeLocal && !operands.isKnown(target) && variables.isLocal(target)) {
      variables.assign(target + " = " + arguments.get(1));
    } else if (arguments.size() > 3) {
      throw Command.SET.usageError();
    } else {
      state.set(arguments);
      if (mayBeLocal) {
        variables.noteIfLocal(target, "set " + target + " = " + arguments.get(1));
      }
    }
  }
}
