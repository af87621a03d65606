package dev.plover.lc4.sim;

import java.util.Arrays;
import java.util.Optional;

/** The condition codes. */
enum ConditionCode {
  N(4),
  Z(2),
  P(1);

  private static final int MASK = 7;

  private final int bit;

  ConditionCode(int bit) {
    this.bit = bit;
  }

  static Optional<ConditionCode> named(String name) {
    return Arrays.stream(values()).filter(flag -> flag.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Returns the name of the one flag that is set in a PSR, or "invalid". */
  static String describe(int psr) {
    for (ConditionCode flag : values()) {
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
