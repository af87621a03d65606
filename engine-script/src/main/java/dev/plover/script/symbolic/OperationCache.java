package dev.plover.script.symbolic;

import static dev.plover.script.symbolic.NodeTable.mix;

import java.util.Arrays;

/** The results of recent operations on diagrams: a direct-mapped cache, or computed table. */
final class OperationCache {
  private static final int MAX_ENTRIES = 1 << 20;

  /** Each entry is an operation, two operands and their result. */
  private int[] cache = new int[4 << 8];

  /** Starts afresh with room for a number of entries that is a power of two, up to a limit. */
  void growTo(int entries) {
    if (entries <= MAX_ENTRIES) {
      cache = new int[4 * entries];
    }
  }

  void clear() {
    Arrays.fill(cache, 0);
  }

  /** Returns the result, or -1 if it is not known. */
  int get(int operation, int a, int b) {
    int at = slot(operation, a, b);
    return cache[at + 1] == a && cache[at + 2] == b && cache[at] == operation ? cache[at + 3] : -1;
  }

  /** Stores a result, and returns it. */
  int put(int operation, int a, int b, int result) {
    int at = slot(operation, a, b);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = result;
    return result;
  }

  private int slot(int operation, int a, int b) {
    return 4 * (mix(mix(mix(operation) + a) + b) & (cache.length / 4 - 1));
  }
}
