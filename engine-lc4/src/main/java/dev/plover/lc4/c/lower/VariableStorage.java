package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.tree.Symbol;
import java.util.HashMap;
import java.util.Map;

/** Decides where each variable of one function lives. */
final class VariableStorage {
  private final IrBuilder code;
  private final GlobalTable globals;
  private final Map<Symbol, Lvalue> places = new HashMap<>();
  private int argumentWords;

  VariableStorage(IrBuilder code, GlobalTable globals) {
    this.code = code;
    this.globals = globals;
  }

  Lvalue of(Symbol variable) {
    if (variable.hasStaticStorage()) {
      return Lvalue.InMemory.of(globals.of(variable), variable.type.isVolatile());
    }
    Lvalue place = places.get(variable);
    if (place == null) {
      place =
          needsMemory(variable)
              ? Lvalue.InMemory.of(
                  code.procedure.newLocal(variable.type.size()), variable.type.isVolatile())
              : new Lvalue.InTemp(new Temp());
      places.put(variable, place);
    }
    return place;
  }

  /** Gives a parameter the next of the argument words. */
  void addParameter(Symbol parameter) {
    if (needsMemory(parameter)) {
      code.procedure.addressesArguments = true;
      places.put(
          parameter,
          Lvalue.InMemory.of(nextArgument(parameter.type.size()), parameter.type.isVolatile()));
    } else {
      places.put(parameter, new Lvalue.InTemp(code.copyOf(addArgument())));
    }
  }

  /** Returns the value of the next argument word. */
  Temp addArgument() {
    Temp argument = new Temp();
    argument.spillSlot = nextArgument(1);
    code.procedure.parameters.add(argument);
    return argument;
  }

  private StackSlot nextArgument(int words) {
    StackSlot slot = new StackSlot(StackSlot.Area.INCOMING, words, argumentWords);
    argumentWords += words;
    return slot;
  }

  private boolean needsMemory(Symbol variable) {
    return !code.procedure.optimized
        || !variable.type.isScalar()
        || variable.addressTaken
        || variable.type.isVolatile();
  }
}
