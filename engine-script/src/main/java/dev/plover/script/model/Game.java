package dev.plover.script.model;

import dev.plover.api.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a script declares.
 *
 * @param fingerprint a hash of the tokens, which tells whether a script has changed
 * @param basic whether it keeps to the language of release 0.1.0, whose output is fixed
 * @param uses every listed action, in the order of the source; version 1 saves hold these indexes
 * @param prize the item that wins the game, or {@link #NO_PRIZE}
 * @param texts all the author's quoted text but for display names, in the order of the source
 * @param read all that any condition, sum or text asks about
 * @param warnings the warnings that only the reader of the source could give
 */
public record Game(
    Source source,
    long fingerprint,
    boolean basic,
    LevelRule level,
    List<RoomRule> rooms,
    List<ItemRule> items,
    List<Action> actions,
    List<Flag> flags,
    List<Counter> numbers,
    List<String> cues,
    List<Way> ways,
    List<Use> uses,
    List<Block> blocks,
    int prize,
    List<Text> texts,
    Set<Reference> read,
    List<PendingWarning> warnings) {
  public static final String START_ROOM = "start_room";
  public static final String PRIZE = "final_prize";
  public static final int NO_PRIZE = -1;

  /** A declared action, and the block that it runs unless its owner has another. */
  public record Action(String name, @Nullable String displayName, int block, Position position) {}

  /** A flag. One with a definition is no part of the state: it is set when that holds. */
  public record Flag(String name, @Nullable Condition definition, Position position) {}

  /** A declared number. */
  public record Counter(String name, int min, int max, int initial, Position position) {
    public int clamp(long value) {
      return (int) Math.max(min, Math.min(max, value));
    }
  }

  /** A warning that waits to be sorted in with the others. */
  public record PendingWarning(ScriptCode code, Position position, String message) {}

  public String name() {
    return level.name();
  }

  public int startRoom() {
    return level.startRoom();
  }

  public boolean hasPrize() {
    return prize != NO_PRIZE;
  }

  public RoomRule room(int id) {
    return rooms.get(id);
  }

  public ItemRule item(int id) {
    return items.get(id);
  }

  public Flag flag(int id) {
    return flags.get(id);
  }

  public Counter number(int id) {
    return numbers.get(id);
  }

  public Block block(int id) {
    return blocks.get(id);
  }

  public Block blockOf(Use use) {
    return blocks.get(use.block());
  }

  public String actionName(Use use) {
    return actions.get(use.action()).name();
  }

  public List<String> itemNames(List<Integer> ids) {
    List<String> names = new ArrayList<>(ids.size());
    for (int id : ids) {
      names.add(item(id).name());
    }
    return List.copyOf(names);
  }

  /** Returns the items that something can put in the player's hands. */
  public BitSet holdableItems() {
    BitSet holdable = giftedItems();
    for (ItemRule item : items) {
      if (item.has(Use.Kind.PICKUP)) {
        holdable.set(item.id());
      }
    }
    level.inventory().forEach(holdable::set);
    return holdable;
  }

  /** Returns the items that are a secret, or that a statement gives. */
  public BitSet giftedItems() {
    BitSet gifts = new BitSet();
    for (ItemRule item : items) {
      item.secrets().forEach(gifts::set);
    }
    for (Block block : blocks) {
      for (Statement.Change change : block.changes()) {
        if (change.verb() == Statement.Verb.GIVE) {
          gifts.set(change.target());
        }
      }
    }
    return gifts;
  }
}
