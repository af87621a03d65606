package dev.plover.lc4.debug;

import com.google.common.primitives.Ints;
import dev.plover.api.lc4.Lc4Machine;
import java.util.OptionalInt;

/** Reads numbers as PennSim's commands write them. */
public final class NumberParser {
  private NumberParser() {}

  /** Returns the value of {@code 5}, {@code +5}, {@code -3}, {@code #5} or {@code xBEEF}. */
  public static OptionalInt parse(String word) {
    boolean hex = word.startsWith("x");
    String signed = word.substring(hex || word.startsWith("#") ? 1 : 0);
    boolean negative = !hex && signed.startsWith("-");
    String digits = negative || (!hex && signed.startsWith("+")) ? signed.substring(1) : signed;
    Integer value = digits.startsWith("-") ? null : Ints.tryParse(digits, hex ? 16 : 10);
    return value == null ? OptionalInt.empty() : OptionalInt.of(negative ? -value : value);
  }

  /** Returns the value of a number, or the address of a label in any letter case. */
  public static OptionalInt parseOrLookUp(String word, Lc4Machine machine) {
    OptionalInt number = parse(word);
    return number.isPresent() ? number : machine.addressOf(word);
  }
}
