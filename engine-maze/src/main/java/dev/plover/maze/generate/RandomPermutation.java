package dev.plover.maze.generate;

import dev.plover.api.support.SeededRandom;
import java.util.function.IntConsumer;

/**
 * A random permutation in O(1) memory. A counter goes through a keyed bijection on the next power
 * of two, and results that are too large are skipped.
 */
final class RandomPermutation {
  private static final int ROUNDS = 4;
  private static final int ODD_MULTIPLIER = 0x2C1B3C6D;

  /** Fewer bits than this do not mix well. */
  private static final int MIN_BITS = 10;

  private RandomPermutation() {}

  /** Gives the action each number from 0 up to a count of at most 2^30. */
  static void forEach(int count, SeededRandom random, IntConsumer action) {
    int bits = Math.max(MIN_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(count - 1));
    int mask = (1 << bits) - 1;
    int[] keys = new int[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      keys[round] = (int) random.nextLong();
    }
    for (int i = 0; i <= mask; i++) {
      int number = i;
      for (int key : keys) {
        number = ((number + key) * ODD_MULTIPLIER) & mask;
        number ^= number >>> (bits / 2);
      }
      if (number < count) {
        action.accept(number);
      }
    }
  }
}
