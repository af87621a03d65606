package dev.plover.api.support;

import java.util.Arrays;
import java.util.Objects;

/** A growing list of ints, at a fifth of the memory of a list of {@code Integer}. */
public final class IntList {
  private int[] values = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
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

  public int removeLast() {
    int last = values[size - 1];
    size--;
    return last;
  }

  /** Removes and returns the value at an index, in constant time: the last takes its place. */
  public int swapOut(int index) {
    int value = get(index);
    values[index] = removeLast();
    return value;
  }

  public void clear() {
    size = 0;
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
