package dev.plover.lc4.c.generated;

import java.util.Arrays;

/** The state of one evaluation of a generated program, which shares nothing with the compiler. */
final class Run {
  /** The program runs too long, or does something undefined that no guard can prevent. */
  static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unusable() {
      super(null, null, false, false);
    }
  }

  private static final int MAX_STEPS = 20_000;
  private static final int MAX_STACK = 2500;

  final StringBuilder output = new StringBuilder();
  int frame;
  int result;

  /** The sum of all that was passed to {@code note}, which is the same in any order. */
  int noted;

  private int[] memory = new int[1024];
  private int used;
  private int steps;
  private int stack;

  /** Returns the address of fresh zeros. Nothing is ever freed. */
  int allocate(int words) {
    step(words / 16);
    used += words;
    if (used > memory.length) {
      memory = Arrays.copyOf(memory, 2 * used);
    }
    return used - words;
  }

  int load(int address) {
    return memory[address];
  }

  /** Stores a scalar, or the aggregate whose address is {@code value}. */
  void store(int address, CType type, int value) {
    if (type.parts().isEmpty()) {
      memory[address] = type instanceof CType.Int integer ? integer.convert(value) : value;
    } else {
      System.arraycopy(memory, value, memory, address, type.size());
    }
  }

  void step(int cost) {
    steps += cost;
    require(steps < MAX_STEPS);
  }

  void growStack(int words) {
    stack += words;
    require(stack < MAX_STACK);
  }

  static void require(boolean condition) {
    if (!condition) {
      throw new Unusable();
    }
  }
}
