package dev.plover.maze.guide;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A stack of numbers from 0 to 3, small enough to be as deep as the largest maze. */
final class TwoBitStack {
  private static final int PER_BYTE = 4;

  private byte[] bytes = new byte[16];
  private int size;

  int size() {
    return size;
  }

  void push(int value) {
    int index = size / PER_BYTE;
    if (index == bytes.length) {
      bytes = Arrays.copyOf(bytes, index * 2);
    }
    int shift = size++ % PER_BYTE * 2;
    bytes[index] = (byte) ((bytes[index] & ~(3 << shift)) | value << shift);
  }

  int peek() {
    return get(bytes, size - 1);
  }

  /** Returns the values so far by their index. Later pushes leave them alone; pops may not. */
  IntUnaryOperator view() {
    byte[] present = bytes;
    return index -> get(present, index);
  }

  private static int get(byte[] bytes, int index) {
    return (bytes[index / PER_BYTE] >> (index % PER_BYTE * 2)) & 3;
  }

  int pop() {
    int value = peek();
    size--;
    return value;
  }

  /** Drops values from the top until so many are left. */
  void truncate(int newSize) {
    size = newSize;
  }
}
