package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Machine;
import java.util.function.ToIntFunction;

/** A value computed from a machine's state, with the text that it was read from. */
record WordExpression(String text, ToIntFunction<Lc4Machine> function) {
  /** Returns the value, from 0 to xFFFF. */
  int valueIn(Lc4Machine machine) {
    return function.applyAsInt(machine) & 0xFFFF;
  }
}
