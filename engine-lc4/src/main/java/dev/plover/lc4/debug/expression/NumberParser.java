package dev.plover.lc4.debug.expression;

import com.google.common.primitives.Ints;
import java.util.OptionalInt;

/** Reads numbers as PennSim's commands write them. */
public final class NumberParser {
  private NumberParser() {}

  /**
   * Returns the value of {@code 5}, {@code +5}, {@code -3}, {@code #5}, {@code xBEEF} or {@code
   * 0xBEEF}.
   */
  public static OptionalInt parse(String word) {
    boolean asInC = word.startsWith("0x") || word.startsWith("0X");
    boolean hex = asInC || word.startsWith("x");
    String signed = word.substring(asInC ? 2 : hex || word.startsWith("#") ? 1 : 0);
    boolean negative = !hex && signed.startsWith("-");
    String digits = negative || (!hex && signed.startsWith("+")) ? signed.substring(1) : signed;
    Integer value = digits.startsWith("-") ? null : Ints.tryParse(digits, hex ? 16 : 10);
    return value == null ? OptionalInt.empty() : OptionalInt.of(negative ? -value : value);
  }
}
