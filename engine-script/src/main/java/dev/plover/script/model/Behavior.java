package dev.plover.script.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The actions that an item, a room or the level offers, and the blocks that it runs before actions.
 *
 * @param uses in menu order
 * @param beforeAny the block for every action
 * @param before by action, the block that runs after that one
 */
public record Behavior(List<Use> uses, int beforeAny, Map<Integer, Integer> before) {
  public static final Behavior NONE = new Behavior(List.of(), Block.EMPTY, Map.of());

  public int blockBefore(int action) {
    return before.isEmpty() ? Block.EMPTY : before.getOrDefault(action, Block.EMPTY);
  }

  public boolean hasBlocksBefore() {
    return beforeAny != Block.EMPTY || !before.isEmpty();
  }

  /** Returns all the blocks that run before actions, in the order of the source. */
  public List<Integer> blocksBefore() {
    return hasBlocksBefore()
        ? Stream.concat(Stream.of(beforeAny), before.values().stream()).sorted().toList()
        : List.of();
  }
}
