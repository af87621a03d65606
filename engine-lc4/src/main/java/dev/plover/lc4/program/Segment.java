package dev.plover.lc4.program;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.lc4.isa.MemoryMap;

/** Words for consecutive addresses: one code or data record of an object file. Immutable. */
public final class Segment {
  private final boolean code;
  private final int address;
  private final char[] words;

  /** Takes over the array, which the caller must not change again. */
  public Segment(boolean code, int address, char[] words) {
    checkArgument(
        address >= 0 && address + words.length <= MemoryMap.SIZE,
        "%s words do not fit at %s",
        words.length,
        address);
    this.code = code;
    this.address = address;
    this.words = words;
  }

  /** Returns whether this is a code record. Other tools may put one at a data address. */
  public boolean isCode() {
    return code;
  }

  public int address() {
    return address;
  }

  public int length() {
    return words.length;
  }

  /** Returns the word for {@code address() + index}. */
  public int word(int index) {
    return words[index];
  }

  /** Copies the words to their addresses in an image of the whole of memory. */
  public void copyTo(char[] memory) {
    System.arraycopy(words, 0, memory, address, words.length);
  }
}
