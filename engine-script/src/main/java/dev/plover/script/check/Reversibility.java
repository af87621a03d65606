package dev.plover.script.check;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.IntList;
import dev.plover.script.model.Block;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.Step;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reasons, without a search, about which steps can be taken back and so can never cost the game.
 * Most large games need no more than this to be proved free of dead ends.
 */
final class Reversibility {
  private final Rules rules;
  private final Game game;
  private final Relevance relevance;
  private final boolean dropsMayHelp;
  private final Map<Integer, Set<Integer>> helpfulRooms = new HashMap<>();

  /** Whether no turn, darkness or block before an action can come between two steps. */
  private final boolean calm;

  private final boolean onlyGains;
  private int @Nullable [] regions;

  Reversibility(Rules rules, Relevance relevance) {
    this.rules = rules;
    this.game = rules.game();
    this.relevance = relevance;
    boolean timed = relevance.isTimed();
    dropsMayHelp = relevance.hasEffectBeforeActions() || (timed && !relevance.hasFreeWait());
    calm =
        !timed
            && relevance.blocksBefore().noneMatch(relevance::hasEffectOrStops)
            && game.rooms().stream().allMatch(room -> room.dark().isNever());
    onlyGains = !relevance.isConditional() && !hasSetback();
  }

  /**
   * Returns whether this drops an item in a room where it is at least as good to keep it. A way to
   * win never needs such a step, though it can lead to a dead end.
   */
  boolean isPointlessDrop(Use use, int room) {
    if (use.kind() != Use.Kind.DROP) {
      return false;
    }
    Set<Integer> rooms = roomsWhereDroppingMayHelp(use.item());
    return !rooms.contains(Block.Effect.ANY_ROOM) && !rooms.contains(room);
  }

  /** Returns whether this is a drop that is pointless in every room. */
  boolean isPointlessDrop(Use use) {
    return use.kind() == Use.Kind.DROP && roomsWhereDroppingMayHelp(use.item()).isEmpty();
  }

  private Set<Integer> roomsWhereDroppingMayHelp(int item) {
    if (dropsMayHelp || relevance.isHoldingTested(item) || relevance.isPlaceTested(item)) {
      return Set.of(Block.Effect.ANY_ROOM);
    }
    return helpfulRooms.computeIfAbsent(
        item,
        id ->
            game.item(id).uses().stream()
                .filter(use -> use.kind().movesItem() && relevance.hasEffect(use.block()))
                .flatMap(use -> game.blockOf(use).effects().stream())
                .map(Block.Effect::room)
                .collect(Collectors.toSet()));
  }

  /** Returns whether, pointless drops aside, no action can leave the player worse off. */
  boolean onlyGains() {
    return onlyGains;
  }

  /**
   * Returns whether this drops an item that can always be taken again, and for which one room of a
   * region is as good as another.
   */
  boolean isFreeDrop(Use use) {
    if (use.kind() != Use.Kind.DROP || !calm || relevance.isPlaceTested(use.item())) {
      return false;
    }
    ItemRule item = game.item(use.item());
    Use pickup = item.use(Use.Kind.PICKUP);
    // What a condition makes of an action on the lying item could differ from room to room.
    boolean actsOnlyHeld =
        !relevance.isHoldingTested(item.id())
            || item.uses().stream()
                .allMatch(other -> other.kind().movesItem() || !relevance.matters(other));
    return pickup != null
        && isFree(pickup)
        && isFree(use)
        && item.hidden().isNever()
        && actsOnlyHeld;
  }

  /** Returns whether an exit is always open, and taking it changes nothing but the room. */
  boolean isFree(Door door) {
    return door.leadsSomewhere()
        && door.guard().isOpen()
        && !relevance.hasEffectOrStops(game.level().turn())
        && !relevance.hasEffectOrStops(game.room(door.target()).visit());
  }

  private boolean isFree(Use use) {
    return use.guard().isOpen() && !relevance.hasEffectOrStops(use.block());
  }

  /** Returns the lowest room among those that the player can walk to and back from, freely. */
  int regionOf(int room) {
    if (regions == null) {
      IntMultimap exits = new IntMultimap();
      for (RoomRule from : game.rooms()) {
        from.doors().stream()
            .filter(this::isFree)
            .forEach(door -> exits.add(from.id(), door.target()));
      }
      regions = exits.stronglyConnected(game.rooms().size());
    }
    return regions[room];
  }

  /** Adds the steps of a shortest walk by free exits between two rooms of one region. */
  void appendWalk(int from, int to, IntList path) {
    Map<Integer, Door> arrivals = new HashMap<>();
    Map<Integer, Integer> previous = new HashMap<>(Map.of(from, from));
    Deque<Integer> queue = new ArrayDeque<>(List.of(from));
    while (!previous.containsKey(to)) {
      int room = queue.remove();
      for (Door door : game.room(room).doors()) {
        if (isFree(door) && previous.putIfAbsent(door.target(), room) == null) {
          arrivals.put(door.target(), door);
          queue.add(door.target());
        }
      }
    }
    Deque<Door> walk = new ArrayDeque<>();
    for (int room = to; room != from; room = requireNonNull(previous.get(room))) {
      walk.push(requireNonNull(arrivals.get(room)));
    }
    walk.forEach(door -> path.add(Step.of(door.way())));
  }

  /**
   * A player who only gains, drops nothing and can always walk back to the start is never worse off
   * than at the start.
   */
  boolean cannotGetStuck() {
    if (!onlyGains) {
      return false;
    }
    IntMultimap freeEntrances = new IntMultimap();
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (isFree(door)) {
          freeEntrances.add(door.target(), room.id());
        }
      }
    }
    BitSet leadsToStart = new BitSet();
    leadsToStart.set(game.startRoom());
    freeEntrances.spread(leadsToStart);
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (door.leadsSomewhere()
            && !leadsToStart.get(door.target())
            && !hasWayBack(room.id(), door)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns whether the same holds of a player who drops things. */
  boolean cannotGetStuckByDropping() {
    return game.uses().stream().allMatch(use -> !relevance.matters(use) || isSafe(use))
        && game.rooms().stream()
            .allMatch(room -> room.doors().stream().allMatch(door -> isSafe(room.id(), door)));
  }

  /** Returns true only if a step that matters can never cost the game. */
  boolean isSafe(int room, int step) {
    return Step.isMove(step)
        ? isSafe(room, requireNonNull(Step.door(game, room, step)))
        : isSafe(Step.use(game, step));
  }

  private boolean isSafe(Use use) {
    if (use.kind() == Use.Kind.DROP) {
      Use pickup = game.item(use.item()).use(Use.Kind.PICKUP);
      return isFreeDrop(use) || (onlyGains && pickup != null && isFree(pickup));
    }
    return onlyGains;
  }

  private boolean isSafe(int room, Door door) {
    if (!door.leadsSomewhere()) {
      return calm;
    }
    return (isFree(door) && door.target() != room && regionOf(door.target()) == regionOf(room))
        || (onlyGains && (regionOf(door.target()) == regionOf(room) || hasWayBack(room, door)));
  }

  /** Returns whether some exit back asks for no more than this one does. */
  private boolean hasWayBack(int room, Door door) {
    Set<Integer> keys = new HashSet<>(door.guard().needs());
    for (Door back : game.room(door.target()).doors()) {
      if (back.target() == room
          && keys.containsAll(back.guard().needs())
          && follows(back.guard(), door.guard())) {
        return true;
      }
    }
    return false;
  }

  private static boolean follows(Guard back, Guard there) {
    return !back.hasConditions()
        || (back.test().equals(there.test())
            && back.offered().equals(there.offered())
            && back.references().stream()
                .noneMatch(input -> input.subject() == Reference.Subject.IN_ROOM));
  }

  /** Returns whether, pointless drops aside, some action can leave the player worse off. */
  private boolean hasSetback() {
    BitSet holdable = game.holdableItems();
    BitSet gifts = game.giftedItems();
    BitSet blocks = new BitSet();
    for (Use use : game.uses()) {
      if (relevance.matters(use)) {
        blocks.set(use.block());
        if (canBeForfeited(use, holdable, gifts)
            || (use.kind() == Use.Kind.DROP && !isPointlessDrop(use))) {
          return true;
        }
      }
    }
    return blocks.stream()
        .mapToObj(game::block)
        .anyMatch(block -> block.writes().stream().anyMatch(this::takesAway));
  }

  /** Returns whether coming to hold the action's item can put an end to what the action does. */
  private boolean canBeForfeited(Use use, BitSet holdable, BitSet gifts) {
    return switch (use.kind()) {
      case PICKUP -> gifts.get(use.item()) && relevance.hasEffect(use.block());
      case DROP -> false;
      case OPEN, INTERACT, OTHER ->
          use.hasItem() && !rules.offersInHand(use) && holdable.get(use.item());
    };
  }

  private boolean takesAway(Reference written) {
    return switch (written.subject()) {
      case IN_ROOM -> true;
      case ITEM_PLACE -> relevance.location(written.id());
      case HOLDS_ITEM, FLAG_SET, NUMBER -> false; // Only guards that act as locks ask about them.
    };
  }
}
