package dev.plover.lc4.machine;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.lc4.isa.MemoryMap;

/** Refuses a number from the host that is out of range, with an IllegalArgumentException. */
public final class Ranges {
  private Ranges() {}

  public static int checkAddress(int address) {
    checkArgument(
        address >= 0 && address < MemoryMap.SIZE, "an address is 0 to 65535, but got %s", address);
    return address;
  }

  public static void checkAddresses(int first, int last) {
    checkArgument(
        checkAddress(first) <= checkAddress(last),
        "addresses ascend, but got %s to %s",
        first,
        last);
  }

  /** Takes a word signed or unsigned, and returns it unsigned. */
  static int checkWord(int word) {
    checkArgument(
        word >= Short.MIN_VALUE && word <= 0xFFFF, "a word is -32768 to 65535, but got %s", word);
    return word & 0xFFFF;
  }

  public static void checkNotNegative(String what, long value) {
    checkArgument(value >= 0, "%s must not be negative, but is %s", what, value);
  }
}
