package dev.plover.script.check;

import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Use;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** Proves without a search that a game has no dead ends, where nothing in it can go wrong. */
final class Reversibility {
  private final Game game;
  private final Relevance relevance;

  Reversibility(Game game, Relevance relevance) {
    this.game = game;
    this.relevance = relevance;
  }

  /**
   * A player who only gains, drops nothing and can always walk back to the start is never worse off
   * than at the start.
   */
  boolean cannotGetStuck() {
    IntMultimap freeEntrances = new IntMultimap();
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (door.keys().isEmpty()) {
          freeEntrances.add(door.target(), room.id());
        }
      }
    }
    BitSet leadsToStart = new BitSet();
    leadsToStart.set(game.startRoom());
    freeEntrances.spread(leadsToStart);
    return relevance.onlyGains() && hasWaysBackFromAllBut(leadsToStart);
  }

  /** The same holds of one who drops things, if every single move and drop can be taken back. */
  boolean cannotGetStuckByDropping() {
    for (Use use : game.uses()) {
      if (use.kind() == Use.Kind.DROP && relevance.matters(use) && !isFreeToTake(use.item())) {
        return false;
      }
    }
    return relevance.onlyGains() && hasWaysBackFromAllBut(new BitSet());
  }

  private boolean isFreeToTake(int item) {
    return game.item(item).uses().stream()
        .anyMatch(
            use ->
                use.kind() == Use.Kind.PICKUP
                    && use.needs().isEmpty()
                    && game.blockOf(use).onlyPrints());
  }

  private boolean hasWaysBackFromAllBut(BitSet exempt) {
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (!exempt.get(door.target()) && !hasWayBack(room, door)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean hasWayBack(RoomRule room, Door door) {
    Set<Integer> keys = new HashSet<>(door.keys());
    for (Door back : game.room(door.target()).doors()) {
      if (back.target() == room.id() && keys.containsAll(back.keys())) {
        return true;
      }
    }
    return false;
  }
}
