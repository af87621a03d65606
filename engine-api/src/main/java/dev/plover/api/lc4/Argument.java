package dev.plover.api.lc4;

import java.util.ArrayList;
import java.util.List;

/**
 * What a {@link Caller} passes to a function or trap: a word, or words that it places in memory and
 * passes by their address. Immutable.
 */
public final class Argument {
  private final List<Integer> words;
  private final boolean byAddress;

  private Argument(int[] words, boolean byAddress) {
    List<Integer> checked = new ArrayList<>();
    for (int word : words) {
      if (word < Short.MIN_VALUE || word > Character.MAX_VALUE) {
        throw new IllegalArgumentException("a word is from -32768 to 65535, but got " + word);
      }
      checked.add(word & 0xFFFF);
    }
    this.words = List.copyOf(checked);
    this.byAddress = byAddress;
  }

  /**
   * Returns a number, a character or an address.
   *
   * @throws IllegalArgumentException if it is outside -32768 to 65535
   */
  public static Argument word(int word) {
    return new Argument(new int[] {word}, false);
  }

  /** Returns a pointer to a string: a word for each character, then a zero. */
  public static Argument string(String text) {
    return new Argument((text + '\0').chars().toArray(), true);
  }

  /**
   * Returns a pointer to an array or a structure. For a place to write to, pass {@code new int[n]}.
   *
   * @throws IllegalArgumentException if a word is outside -32768 to 65535
   */
  public static Argument array(int... words) {
    return new Argument(words, true);
  }

  /** Returns whether the words are placed in memory, rather than passed themselves. */
  public boolean isByAddress() {
    return byAddress;
  }

  /** Returns the words, each from 0 to xFFFF. */
  public List<Integer> words() {
    return words;
  }

  @Override
  public String toString() {
    return byAddress ? words.toString() : words.get(0).toString();
  }
}
