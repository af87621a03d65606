package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.Slot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.tree.Symbol;
import java.util.HashMap;
import java.util.Map;

/** Decides where each variable of one function lives. */
final class Variables {
  private final Builder code;
  private final Globals globals;
  private final Map<Symbol, Place> places = new HashMap<>();
  private int argumentWords;

  Variables(Builder code, Globals globals) {
    this.code = code;
    this.globals = globals;
  }

  Place of(Symbol variable) {
    if (variable.hasStaticStorage()) {
      return Place.InMemory.of(globals.of(variable), variable.type.isVolatile());
    }
    Place place = places.get(variable);
    if (place == null) {
      place =
          needsMemory(variable)
              ? Place.InMemory.of(
                  code.procedure.newLocal(variable.type.size()), variable.type.isVolatile())
              : new Place.InTemp(new Temp());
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
          Place.InMemory.of(nextArgument(parameter.type.size()), parameter.type.isVolatile()));
    } else {
      places.put(parameter, new Place.InTemp(code.copyOf(addArgument())));
    }
  }

  /** Returns the value of the next argument word. */
  Temp addArgument() {
    Temp argument = new Temp();
    argument.home = nextArgument(1);
    code.procedure.parameters.add(argument);
    return argument;
  }

  private Slot nextArgument(int words) {
    Slot slot = new Slot(Slot.Area.INCOMING, words, argumentWords);
    argumentWords += words;
    return slot;
  }

  private boolean needsMemory(Symbol variable) {
    return !code.procedure.optimised
        || !variable.type.isScalar()
        || variable.addressTaken
        || variable.type.isVolatile();
  }
}
