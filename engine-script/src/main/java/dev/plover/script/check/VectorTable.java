package dev.plover.script.check;

import dev.plover.api.support.Interrupts;

/** Numbers distinct vectors of one length in the order that they are added. Open addressing. */
final class VectorTable {
  private final int width;
  private final PagedInts halves = new PagedInts();

  /** Each vector's number plus one, or zero in a free slot. */
  private int[] slots = new int[16];

  private int size;

  VectorTable(int width) {
    this.width = width;
  }

  int size() {
    return size;
  }

  /** Returns the number of a vector, or -1. */
  int find(long[] vector) {
    int mask = slots.length - 1;
    for (int slot = hash(vector) & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (matches(slots[slot] - 1, vector)) {
        return slots[slot] - 1;
      }
    }
    return -1;
  }

  /** Adds a vector that is not yet here, and returns its number. */
  int add(long[] vector) {
    if (size > slots.length / 8 * 5) {
      slots = new int[2 * slots.length];
      long[] old = new long[width];
      for (int id = 0; id < size; id++) {
        Interrupts.check();
        read(id, old);
        index(id, old);
      }
    }
    for (long word : vector) {
      halves.add((int) (word >>> Integer.SIZE));
      halves.add((int) word);
    }
    index(size, vector);
    return size++;
  }

  void read(int id, long[] vector) {
    for (int i = 0; i < width; i++) {
      vector[i] = word(id, i);
    }
  }

  long word(int id, int index) {
    int at = 2 * (id * width + index);
    return (long) halves.get(at) << Integer.SIZE | Integer.toUnsignedLong(halves.get(at + 1));
  }

  private void index(int id, long[] vector) {
    int mask = slots.length - 1;
    int slot = hash(vector) & mask;
    while (slots[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    slots[slot] = id + 1;
  }

  private boolean matches(int id, long[] vector) {
    for (int i = 0; i < width; i++) {
      if (word(id, i) != vector[i]) {
        return false;
      }
    }
    return true;
  }

  private static int hash(long[] vector) {
    long hash = 0;
    for (long word : vector) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> Integer.SIZE;
    }
    return (int) ((hash * 0xBF58476D1CE4E5B9L) >>> Integer.SIZE);
  }
}
