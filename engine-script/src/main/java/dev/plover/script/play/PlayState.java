package dev.plover.script.play;

import com.google.common.primitives.Ints;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A state of play, with what the rules ignore: the rooms visited, and the order in which items were
 * taken and dropped.
 */
final class PlayState {
  private final State state;

  // Both are replaced, never changed, so copies share them.
  /** The items that have changed place, the latest last. */
  private int[] moved;

  private BitSet visited;

  PlayState(State state, int[] moved, BitSet visited) {
    this.state = state;
    this.moved = moved;
    this.visited = visited;
  }

  static PlayState start(Game game) {
    BitSet visited = new BitSet();
    visited.set(game.startRoom());
    return new PlayState(State.start(game), Ints.toArray(game.level().inventory()), visited);
  }

  State state() {
    return state;
  }

  PlayState copy() {
    return new PlayState(state.copy(), moved, visited);
  }

  boolean hasVisited(int room) {
    return visited.get(room);
  }

  IntStream visitedRooms() {
    return visited.stream();
  }

  IntStream movedItems() {
    return Arrays.stream(moved);
  }

  int sizeInBytes() {
    return state.words().length * Long.BYTES
        + moved.length * Integer.BYTES
        + visited.size() / Byte.SIZE;
  }

  /** Returns whether the rules would tell no difference between the two. */
  boolean playsAs(PlayState other) {
    return state.room() == other.state.room()
        && state.ending() == other.state.ending()
        && Arrays.equals(state.words(), other.state.words());
  }

  /** Takes a step that is on offer, and returns its log. */
  StepLog play(Rules rules, int step) {
    StepLog log = new StepLog();
    rules.play(state, step, log);
    for (int i = 0; i < log.rooms().size(); i++) {
      if (!visited.get(log.rooms().get(i))) {
        visited = BitSet.valueOf(visited.toLongArray());
        visited.set(log.rooms().get(i));
      }
    }
    Set<Integer> latest = log.placedItems();
    if (!latest.isEmpty()) {
      int[] order = new int[moved.length + latest.size()];
      int count = 0;
      for (int item : moved) {
        if (!latest.contains(item)) {
          order[count++] = item;
        }
      }
      for (int item : latest) {
        order[count++] = item;
      }
      moved = Arrays.copyOf(order, count);
    }
    return log;
  }

  List<Integer> held() {
    return appendMovedTo(State.HELD, new ArrayList<>());
  }

  /** Returns the items that a player in the room would see there. */
  List<Integer> visibleIn(Rules rules, RoomRule room) {
    State there = seenFrom(room.id());
    List<Integer> items = new ArrayList<>();
    if (rules.holds(there, room.dark())) {
      return items;
    }
    for (Integer item : room.items()) {
      if (state.location(item) == State.HOME) {
        items.add(item);
      }
    }
    appendMovedTo(State.inRoom(room.id()), items)
        .removeIf(item -> rules.holds(there, rules.game().item(item).hidden()));
    return items;
  }

  /** Returns the state as it would be with the player in a room, for reading only. */
  State seenFrom(int room) {
    return room == state.room() ? state : state.viewFrom(room);
  }

  private List<Integer> appendMovedTo(int location, List<Integer> items) {
    for (int item : moved) {
      if (state.location(item) == location) {
        items.add(item);
      }
    }
    return items;
  }
}
