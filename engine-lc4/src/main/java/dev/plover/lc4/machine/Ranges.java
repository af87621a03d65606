package dev.plover.lc4.machine;

import dev.plover.lc4.isa.MemoryMap;

/** Refuses a number from the host that is out of range, with an IllegalArgumentException. */
public final class Ranges {
  private Ranges() {}

  public static int checkAddress(int address) {
    if (address < 0 || address >= MemoryMap.SIZE) {
      throw new IllegalArgumentException("an address is 0 to 65535, but got " + address);
    }
    return address;
  }

  public static void checkAddresses(int first, int last) {
    if (checkAddress(first) > checkAddress(last)) {
      throw new IllegalArgumentException("addresses ascend, but got " + first + " to " + last);
    }
  }

  /** Takes a word signed or unsigned, and returns it unsigned. */
  static int checkWord(int word) {
    if (word < Short.MIN_VALUE || word > 0xFFFF) {
      throw new IllegalArgumentException("a word is -32768 to 65535, but got " + word);
    }
    return word & 0xFFFF;
  }

  public static void checkNotNegative(String what, long value) {
    if (value < 0) {
      throw new IllegalArgumentException(what + " must not be negative, but is " + value);
    }
  }
}
