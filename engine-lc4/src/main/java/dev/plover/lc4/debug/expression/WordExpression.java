package dev.plover.lc4.debug.expression;

import dev.plover.api.lc4.Lc4Machine;
import java.util.function.ToIntFunction;

/** A value computed from a machine's state, with the text that it was read from. */
public record WordExpression(String text, ToIntFunction<Lc4Machine> function) {
  /** Returns the value, from 0 to xFFFF. */
  public int valueIn(Lc4Machine machine) {
    return function.applyAsInt(machine) & 0xFFFF;
  }
}
