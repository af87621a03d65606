package dev.plover.script.rules;

import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import java.util.List;

/**
 * Where each variable of a game lies in a {@link State}'s words. A variable that is left out takes
 * no bits: it keeps its declared value whatever is written to it. That is how a search runs the
 * real rules and yet does not tell apart states that differ only in what cannot matter.
 */
public final class StateLayout {
  /** Which variables a layout keeps. */
  public interface Selection {
    default boolean location(int item) {
      return true;
    }

    /** Returns false for an item that is only ever at home, held or gone, and so takes two bits. */
    default boolean anyRoom(int item) {
      return true;
    }

    default boolean secrets(int item) {
      return true;
    }

    default boolean flag(int flag) {
      return true;
    }

    default boolean number(int number) {
      return true;
    }
  }

  private final List<Game.Counter> numbers;
  private final int items;
  private final int firstNumber;
  private final int[] offsets;
  private final byte[] widths;
  private int bits;

  public StateLayout(Game game, Selection kept) {
    numbers = game.numbers();
    items = game.items().size();
    firstNumber = 2 * items + game.flags().size();
    offsets = new int[firstNumber + numbers.size()];
    widths = new byte[offsets.length];
    int anyRoom = widthOf(State.inRoom(game.rooms().size() - 1));
    for (ItemRule item : game.items()) {
      if (kept.location(item.id())) {
        allot(locationOf(item.id()), kept.anyRoom(item.id()) ? anyRoom : widthOf(State.GONE));
      }
      if (!item.secrets().isEmpty() && kept.secrets(item.id())) {
        allot(secretsOf(item.id()), 1);
      }
    }
    for (int id = 0; id < game.flags().size(); id++) {
      if (game.flag(id).definition() == null && kept.flag(id)) {
        allot(flagOf(id), 1);
      }
    }
    for (int id = 0; id < numbers.size(); id++) {
      if (kept.number(id) && numbers.get(id).max() > numbers.get(id).min()) {
        allot(numberOf(id), widthOf(numbers.get(id).max() - numbers.get(id).min()));
      }
    }
  }

  /** Returns the layout that leaves nothing out. */
  public static StateLayout whole(Game game) {
    return new StateLayout(game, new Selection() {});
  }

  public int words() {
    return Math.max(1, (bits + Long.SIZE - 1) / Long.SIZE);
  }

  /** Returns how many variables there are, kept or not. */
  public int variables() {
    return offsets.length;
  }

  public boolean keeps(int variable) {
    return widths[variable] > 0;
  }

  public int locationOf(int item) {
    return item;
  }

  public int secretsOf(int item) {
    return items + item;
  }

  public int flagOf(int flag) {
    return 2 * items + flag;
  }

  public int numberOf(int number) {
    return firstNumber + number;
  }

  /** Returns the bits for a value. They are zero for a number's first value, wherever that lies. */
  int encode(int variable, int value) {
    if (variable < firstNumber) {
      return value;
    }
    Game.Counter number = numbers.get(variable - firstNumber);
    return (value - number.min()) ^ (number.initial() - number.min());
  }

  int decode(int variable, int stored) {
    if (variable < firstNumber) {
      return stored;
    }
    Game.Counter number = numbers.get(variable - firstNumber);
    return (stored ^ (number.initial() - number.min())) + number.min();
  }

  int read(long[] words, int variable) {
    int offset = offsets[variable];
    return (int) (words[offset / Long.SIZE] >>> offset) & ((1 << widths[variable]) - 1);
  }

  /** Returns whether that changed the words. */
  boolean write(long[] words, int variable, int stored) {
    int offset = offsets[variable];
    long mask = ((1L << widths[variable]) - 1) << offset;
    int word = offset / Long.SIZE;
    long before = words[word];
    words[word] = (before & ~mask) | (((long) stored << offset) & mask);
    return words[word] != before;
  }

  private static int widthOf(int largest) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(largest);
  }

  private void allot(int variable, int width) {
    int free = Long.SIZE - bits % Long.SIZE;
    if (width > free) {
      bits += free;
    }
    offsets[variable] = bits;
    widths[variable] = (byte) width;
    bits += width;
  }
}
