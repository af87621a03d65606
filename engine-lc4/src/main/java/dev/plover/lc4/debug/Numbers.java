package dev.plover.lc4.debug;

import dev.plover.api.lc4.Lc4Machine;
import java.util.OptionalInt;

/** Reads numbers as PennSim's commands write them. */
public final class Numbers {
  private Numbers() {}

  /** Returns the value of {@code 5}, {@code +5}, {@code -3}, {@code #5} or {@code xBEEF}. */
  public static OptionalInt parse(String word) {
    boolean hex = word.startsWith("x");
    int start = hex || word.startsWith("#") ? 1 : 0;
    boolean negative = !hex && word.startsWith("-", start);
    if (negative || (!hex && word.startsWith("+", start))) {
      start++;
    }
    int radix = hex ? 16 : 10;
    long value = 0;
    for (int i = start; i < word.length(); i++) {
      int digit = word.charAt(i) < 0x80 ? Character.digit(word.charAt(i), radix) : -1;
      value = value * radix + digit;
      if (digit < 0 || value > Integer.MAX_VALUE) {
        return OptionalInt.empty();
      }
    }
    return start == word.length()
        ? OptionalInt.empty()
        : OptionalInt.of((int) (negative ? -value : value));
  }

  /** Returns the value of a number, or the address of a label in any letter case. */
  public static OptionalInt parseOrLookUp(String word, Lc4Machine machine) {
    OptionalInt number = parse(word);
    return number.isPresent() ? number : machine.addressOf(word);
  }
}
