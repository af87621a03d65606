package dev.plover.rooms.generate;

import dev.plover.api.support.SeededRandom;

/**
 * A random permutation of the numbers below a size, in O(1) memory and expected time: a Feistel
 * network over the next power of four, with cycle walking to bring the result into range.
 */
record FeistelPermutation(int size, long key) {
  private static final int ROUNDS = 6;

  int apply(int value) {
    return walk(value, 0, 1);
  }

  int invert(int value) {
    return walk(value, ROUNDS - 1, -1);
  }

  private int walk(int value, int firstRound, int direction) {
    int halfBits = (Integer.SIZE - Integer.numberOfLeadingZeros(size) + 1) / 2;
    int mask = (1 << halfBits) - 1;
    int result = value;
    do {
      int left = result >>> halfBits;
      int right = result & mask;
      for (int i = 0, round = firstRound; i < ROUNDS; i++, round += direction) {
        long noise = new SeededRandom(key + ((long) round << Integer.SIZE) + right).nextLong();
        int mixed = left ^ ((int) noise & mask);
        left = right;
        right = mixed;
      }
      // Swapping the halves back makes the inverse the same network with its rounds reversed.
      result = (right << halfBits) | left;
    } while (result >= size);
    return result;
  }
}
