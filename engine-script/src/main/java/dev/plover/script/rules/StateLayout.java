package dev.plover.script.rules;

import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Use;
import java.util.function.IntPredicate;

/**
 * Where each variable of a game lies in a {@link State}'s words. A variable that is left out takes
 * no bits: it keeps its first value whatever is written to it. That is how a search runs the real
 * rules and yet does not tell apart states that differ only in what cannot matter.
 */
public final class StateLayout {
  private final int items;
  private final int[] offsets;
  private final byte[] widths;
  private int bits;

  /** Lays out where the chosen items are, whether they gave their secrets, and the chosen flags. */
  public StateLayout(Game game, IntPredicate location, IntPredicate secrets, IntPredicate flag) {
    items = game.items().size();
    offsets = new int[2 * items + game.flags().size()];
    widths = new byte[offsets.length];
    int anyRoom =
        Integer.SIZE - Integer.numberOfLeadingZeros(State.inRoom(game.rooms().size() - 1));
    for (ItemRule item : game.items()) {
      if (location.test(item.id())) {
        allot(locationOf(item.id()), item.has(Use.Kind.DROP) ? anyRoom : 2);
      }
      if (!item.secrets().isEmpty() && secrets.test(item.id())) {
        allot(secretsOf(item.id()), 1);
      }
    }
    for (int id = 0; id < game.flags().size(); id++) {
      if (flag.test(id)) {
        allot(flagOf(id), 1);
      }
    }
  }

  /** Returns the layout that leaves nothing out. */
  public static StateLayout whole(Game game) {
    IntPredicate all = id -> true;
    return new StateLayout(game, all, all, all);
  }

  public int words() {
    return Math.max(1, (bits + Long.SIZE - 1) / Long.SIZE);
  }

  int variables() {
    return offsets.length;
  }

  int locationOf(int item) {
    return item;
  }

  int secretsOf(int item) {
    return items + item;
  }

  int flagOf(int flag) {
    return 2 * items + flag;
  }

  int read(long[] words, int variable) {
    int offset = offsets[variable];
    return (int) (words[offset / Long.SIZE] >>> offset) & ((1 << widths[variable]) - 1);
  }

  void write(long[] words, int variable, int value) {
    int offset = offsets[variable];
    long mask = ((1L << widths[variable]) - 1) << offset;
    int word = offset / Long.SIZE;
    words[word] = (words[word] & ~mask) | (((long) value << offset) & mask);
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
