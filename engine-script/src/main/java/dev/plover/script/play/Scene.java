package dev.plover.script.play;

import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A state of play, with the order in which items were taken and dropped. The rules ignore that. */
final class Scene {
  private static final int[] NOTHING = {};

  private final State state;

  /**
   * The items that have changed place, the latest last. Replaced, never changed, so copies share
   * it.
   */
  private int[] moved;

  Scene(State state) {
    this(state, NOTHING);
  }

  private Scene(State state, int[] moved) {
    this.state = state;
    this.moved = moved;
  }

  State state() {
    return state;
  }

  Scene copy() {
    return new Scene(state.copy(), moved);
  }

  int sizeInBytes() {
    return state.words().length * Long.BYTES + moved.length * Integer.BYTES;
  }

  /** Takes a step that is on offer, and returns its story. */
  Story play(Rules rules, int step) {
    Story story = new Story();
    rules.play(state, step, story);
    Set<Integer> latest = story.placedItems();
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
    return story;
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
