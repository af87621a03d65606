package dev.plover.lc4.c.lower;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.LexicalScope;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.tree.Symbol;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Decides where each variable of one function lives. */
final class VariableStorage {
  private final IrBuilder code;
  private final GlobalTable globals;
  private final Map<Symbol, Lvalue> places = new HashMap<>();
  private final boolean tracks;
  private int argumentWords;

  VariableStorage(IrBuilder code, GlobalTable globals, boolean tracks) {
    this.tracks = tracks;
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
              ? inMemory(variable, newSlot(variable))
              : inTemp(variable, new Temp());
      places.put(variable, place);
    }
    return place;
  }

  /** Notes a variable for the debugger. Unoptimized, it gets its slot now, even if never used. */
  void declare(Symbol variable) {
    code.procedure.variables.add(variable);
    code.scope = new LexicalScope(variable, code.scope);
    if (!code.procedure.optimized) {
      of(variable);
    }
  }

  /**
   * Gives the checks an instruction at which a variable loses its value again. It is a load, which
   * changes nothing and which no pass removes.
   */
  void markUnset(Symbol variable) {
    if (isChecked()) {
      code.moveTo(variable.position);
      Load mark = new Load(code.position, new Temp(), ((Lvalue.InMemory) of(variable)).base(), 0);
      mark.declares = variable;
      code.add(mark);
    }
  }

  private StackSlot newSlot(Symbol variable) {
    boolean guarded = isChecked() && (!variable.type.isScalar() || variable.addressTaken);
    StackSlot slot = code.procedure.newLocal(variable.type.size() + (guarded ? 1 : 0));
    slot.traced = guarded;
    return slot;
  }

  private Lvalue inMemory(Symbol variable, StackSlot slot) {
    code.procedure.variables.add(variable);
    code.procedure.homes.put(variable, slot);
    return Lvalue.InMemory.of(slot, variable.type.isVolatile());
  }

  private Lvalue inTemp(Symbol variable, Temp temp) {
    if (tracks && code.procedure.tracked.size() < Procedure.MAX_TRACKED) {
      code.procedure.tracked.put(temp, variable);
    }
    return new Lvalue.InTemp(temp);
  }

  /** Puts the guard word below the lowest variable, once all have their slots. */
  void finish() {
    if (isChecked()) {
      // With the scalars within reach of R5, the code is shorter and more of it fits.
      Collections.sort(code.procedure.locals);
      if (code.procedure.locals.stream().anyMatch(slot -> slot.traced)) {
        code.procedure.newLocal(1);
      }
    }
  }

  private boolean isChecked() {
    return code.procedure.checked && !code.procedure.optimized;
  }

  /** Gives a parameter the next of the argument words. */
  void addParameter(Symbol parameter) {
    Procedure procedure = code.procedure;
    procedure.variables.add(parameter);
    procedure.declaredParameters.add(parameter);
    if (needsMemory(parameter)) {
      procedure.addressesArguments = true;
      StackSlot slot = nextArgument(parameter.type.size());
      // va_start goes past the last parameter on purpose.
      slot.traced = isChecked() && !procedure.function.symbol.type.signature().variadic();
      places.put(parameter, inMemory(parameter, slot));
    } else {
      Temp argument = addArgument();
      Temp temp = code.copyOf(argument);
      places.put(parameter, inTemp(parameter, temp));
      if (procedure.tracked.containsKey(temp)) {
        procedure.unchangedParameters.put(parameter, requireNonNull(argument.spillSlot));
      }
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
