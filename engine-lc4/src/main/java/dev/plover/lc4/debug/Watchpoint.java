package dev.plover.lc4.debug;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.lc4.debug.expression.VariableNode;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A watchpoint.
 *
 * @param words the watched addresses, which never change
 * @param variable what is in them, if they are watched by name
 * @param owner the call whose frame holds them, if they are on the stack
 */
record Watchpoint(
    BreakpointTable table,
    int id,
    String place,
    BitSet words,
    boolean loadsToo,
    @Nullable VariableNode variable,
    @Nullable CallSite owner)
    implements Breakpoint {
  /** The number of one that no user has set. */
  static final int UNLISTED = 0;

  static BitSet range(int first, int last) {
    BitSet words = new BitSet();
    words.set(first, last + 1);
    return words;
  }

  Watchpoint without(BitSet unwatched) {
    BitSet kept = (BitSet) words.clone();
    kept.andNot(unwatched);
    return new Watchpoint(table, id, place, kept, loadsToo, variable, owner);
  }

  /** Returns whether an access that was made at an instruction count hits this. */
  boolean isHitBy(int address, boolean isStore, long count) {
    return words.get(address) && (isStore || loadsToo) && (owner == null || count >= owner.since());
  }

  @Override
  public boolean isWatchpoint() {
    return true;
  }

  @Override
  public List<Integer> addresses() {
    return words.stream().boxed().toList();
  }

  @Override
  public Optional<String> condition() {
    return Optional.empty();
  }

  @Override
  public String toString() {
    return "watchpoint " + id + " on " + place;
  }
}
