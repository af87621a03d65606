package dev.plover.rooms.graph;

import java.util.Arrays;
import java.util.Objects;

/** A growing list of ints, at a fifth of the memory of a list of {@code Integer}. */
public final class IntList {
  private int[] values = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return values[Objects.checkIndex(index, size)];
  }

  public void set(int index, int value) {
    values[Objects.checkIndex(index, size)] = value;
  }

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  public void removeLast() {
    size = Objects.checkIndex(size - 1, size);
  }

  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  public IntList copy() {
    IntList copy = new IntList();
    copy.values = values.clone();
    copy.size = size;
    return copy;
  }
}
