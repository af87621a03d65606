package dev.plover.lc4.sim;

import java.util.Arrays;
import java.util.Optional;

/** The condition codes. */
enum Flag {
  N(4),
  Z(2),
  P(1);

  private static final int MASK = 7;

  private final int bit;

  Flag(int bit) {
    this.bit = bit;
  }

  static Optional<Flag> named(String name) {
    return Arrays.stream(values()).filter(flag -> flag.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Returns the name of the one flag that is set in a PSR, or "invalid". */
  static String describe(int psr) {
    for (Flag flag : values()) {
      if ((psr & MASK) == flag.bit) {
        return flag.name();
      }
    }
    return "invalid";
  }

  boolean isSetIn(int psr) {
    return (psr & bit) != 0;
  }

  int aloneIn(int psr) {
    return (psr & ~MASK) | bit;
  }
}
