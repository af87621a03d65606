package dev.plover.lc4.asm;

import java.util.Arrays;

/**
 * The order in which a default {@link java.util.Hashtable} enumerates its keys, which is part of
 * PennSim's object files. It is worked out here because no JDK promises to keep it, and because the
 * real table takes quadratic time over keys that collide. This is separate chaining, in O(n) time.
 */
final class HashtableOrder {
  private static final int INITIAL_BUCKETS = 11;
  private static final float LOAD_FACTOR = 0.75f;
  private static final int NONE = -1;

  private final int[] hashes;
  private final int[] next;
  private int[] buckets = emptyBuckets(INITIAL_BUCKETS);

  private HashtableOrder(int[] hashes) {
    this.hashes = hashes;
    this.next = new int[hashes.length];
  }

  /** Takes distinct keys' hash codes in order of insertion, and returns indexes into them. */
  static int[] of(int[] hashes) {
    HashtableOrder table = new HashtableOrder(hashes);
    for (int key = 0; key < hashes.length; key++) {
      if (key >= (int) (table.buckets.length * LOAD_FACTOR)) {
        table.grow(key);
      }
      table.insert(key);
    }
    return table.enumerate(hashes.length);
  }

  private void grow(int size) {
    int[] keys = enumerate(size);
    buckets = emptyBuckets(2 * buckets.length + 1);
    for (int key : keys) {
      insert(key);
    }
  }

  private void insert(int key) {
    int bucket = (hashes[key] & Integer.MAX_VALUE) % buckets.length;
    next[key] = buckets[bucket];
    buckets[bucket] = key;
  }

  private int[] enumerate(int size) {
    int[] keys = new int[size];
    int count = 0;
    for (int bucket = buckets.length - 1; bucket >= 0; bucket--) {
      for (int key = buckets[bucket]; key != NONE; key = next[key]) {
        keys[count++] = key;
      }
    }
    return keys;
  }

  private static int[] emptyBuckets(int count) {
    int[] buckets = new int[count];
    Arrays.fill(buckets, NONE);
    return buckets;
  }
}
