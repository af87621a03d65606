package dev.plover.maze.grid;

import dev.plover.api.support.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A sparse bit set of cells, with rank and select in O(log n) time: only words that are not empty
 * are kept. One cell takes a few bytes, and all the cells of a maze take two bits each. Immutable.
 */
final class CellSet {
  /** The cell that each word's lowest bit stands for. */
  private final int[] origins;

  private final long[] words;

  /** How many cells come before each word, and lastly how many there are. */
  private final int[] ranks;

  CellSet(BitSet cells) {
    IntList used = new IntList();
    for (int cell = cells.nextSetBit(0); cell >= 0; ) {
      used.add(originOf(cell));
      cell = cells.nextSetBit(originOf(cell) + Long.SIZE);
    }
    origins = used.toArray();
    words = new long[origins.length];
    ranks = new int[origins.length + 1];
    for (int i = 0; i < origins.length; i++) {
      words[i] = cells.get(origins[i], origins[i] + Long.SIZE).toLongArray()[0];
      ranks[i + 1] = ranks[i] + Long.bitCount(words[i]);
    }
  }

  int size() {
    return ranks[words.length];
  }

  boolean contains(int cell) {
    int word = Arrays.binarySearch(origins, originOf(cell));
    return word >= 0 && (words[word] & 1L << cell % Long.SIZE) != 0;
  }

  int get(int index) {
    int found = Arrays.binarySearch(ranks, Objects.checkIndex(index, size()));
    int word = found >= 0 ? found : -found - 2;
    long bits = words[word];
    for (int rank = ranks[word]; rank < index; rank++) {
      bits &= bits - 1;
    }
    return origins[word] + Long.numberOfTrailingZeros(bits);
  }

  void forEach(IntConsumer action) {
    for (int word = 0; word < words.length; word++) {
      for (long bits = words[word]; bits != 0; bits &= bits - 1) {
        action.accept(origins[word] + Long.numberOfTrailingZeros(bits));
      }
    }
  }

  private static int originOf(int cell) {
    return cell - cell % Long.SIZE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellSet that
        && Arrays.equals(origins, that.origins)
        && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(origins) + Arrays.hashCode(words);
  }
}
