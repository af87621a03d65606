package dev.plover.lc4.machine.state;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;

import java.util.Arrays;

/** The contents of the two code regions. Immutable. */
public final class Code {
  static final char[] NO_WORDS = {};
  static final Code EMPTY = new Code(new char[2 * CODE_SIZE]);

  private final char[] words;

  Code(char[] words) {
    this.words = words;
  }

  static int indexOf(int address) {
    return address < OS_CODE ? address : address - OS_CODE + CODE_SIZE;
  }

  /** Returns the word at an address, which must be in a code region. */
  public int word(int address) {
    return words[indexOf(address)];
  }

  public boolean hasSameWords(Code other) {
    return Arrays.equals(words, other.words);
  }

  char[] copyOfWords() {
    return words.clone();
  }
}
