package dev.plover.maze.grid;

import java.util.Arrays;

/** A growing stack of unboxed numbers. */
public final class IntStack {
  private int[] values = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void push(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  public int pop() {
    return values[--size];
  }

  /** Removes and returns the value at an index. The top value takes its place. */
  public int take(int index) {
    int value = values[index];
    values[index] = pop();
    return value;
  }
}
