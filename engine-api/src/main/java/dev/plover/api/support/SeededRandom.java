package dev.plover.api.support;

/**
 * SplitMix64 (Steele, Lea and Flood, 2014). The JDK does not promise that its bounded draws stay
 * the same between releases, and a Plover seed must give the same result for ever.
 */
public final class SeededRandom {
  private long state;

  public SeededRandom(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long z = state;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** Returns a number from 0 up to a positive bound, with a bias below one part in 2^32. */
  public int nextInt(int bound) {
    return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
  }

  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  /** Puts the values in a uniformly random order. */
  public void shuffle(int[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int j = nextInt(i + 1);
      int swapped = values[i];
      values[i] = values[j];
      values[j] = swapped;
    }
  }
}
