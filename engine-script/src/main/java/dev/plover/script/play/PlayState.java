package dev.plover.script.play;

import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A state of play, with the order in which items were taken and dropped. The rules ignore that. */
final class PlayState {
  private static final int[] NOTHING = {};

  private final State state;

  /**
   * The items that have changed place, the latest last. Replaced, never changed, so copies share
   * it.
   */
  private int[] moved;

  PlayState(State state) {
    this(state, NOTHING);
  }

  private PlayState(State state, int[] moved) {
    this.state = state;
    this.moved = moved;
  }

  State state() {
    return state;
  }

  PlayState copy() {
    return new PlayState(state.copy(), moved);
  }

  int sizeInBytes() {
    return state.words().length * Long.BYTES + moved.length * Integer.BYTES;
  }

  /** Takes a step that is on offer, and returns its story. */
  StepLog play(Rules rules, int step) {
    StepLog log = new StepLog();
    rules.play(state, step, log);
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

  List<Integer> lyingIn(RoomRule room) {
    List<Integer> items = new ArrayList<>();
    for (Integer item : room.items()) {
      if (state.location(item) == State.HOME) {
        items.add(item);
      }
    }
    return appendMovedTo(State.inRoom(room.id()), items);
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
