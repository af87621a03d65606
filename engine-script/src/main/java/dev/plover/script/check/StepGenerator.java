package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Use;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the steps worth trying in a state, without looking at every item of the game. */
final class StepGenerator {
  /** The first ways of every game are north, south, east and west. */
  private static final int SIDES = 4;

  private final Rules rules;
  private final Game game;
  private final @Nullable Reversibility drops;

  /** By room, the items that start there and have a step worth trying. */
  private final IntMultimap atHome = new IntMultimap();

  /** The steps on items that may be in the player's hands, or may have been left anywhere. */
  private final IntList away = new IntList();

  private final BitSet allowed = new BitSet();
  private final boolean hasActionsWithoutItem;

  /** The steps of each room's exits. This and the next two are filled in as rooms are met. */
  private final int[] @Nullable [] exitsByRoom;

  /** By room and side, one more than the room to which a plain walk leads, or 0. */
  private final int[] walks;

  /** The rooms that do not always offer all their exits. */
  private final BitSet conditionalExits = new BitSet();

  /** Prepares for searches from the origin, which skip pointless drops if told how to know them. */
  StepGenerator(Rules rules, Relevance relevance, State origin, @Nullable Reversibility drops) {
    this.drops = drops;
    this.rules = rules;
    this.game = rules.game();
    for (Use use : game.uses()) {
      allowed.set(
          use.id(), relevance.matters(use) && (drops == null || !drops.isPointlessDrop(use)));
    }
    hasActionsWithoutItem = allowed.stream().anyMatch(use -> !game.uses().get(use).hasItem());
    exitsByRoom = new int[game.rooms().size()][];
    walks = new int[SIDES * exitsByRoom.length];
    BitSet holdable = game.holdableItems();
    for (ItemRule item : game.items()) {
      boolean mayBeHeld = holdable.get(item.id()) || origin.holds(item.id());
      boolean any = false;
      for (Use use : item.uses()) {
        if (allowed.get(use.id())) {
          any = true;
          if (relevance.anyRoom(item.id()) || (mayBeHeld && rules.offersInHand(use))) {
            away.add(Step.of(use));
          }
        }
      }
      if (any) {
        item.homes().forEach(home -> atHome.add(home, item.id()));
      }
    }
  }

  Rules rules() {
    return rules;
  }

  /** Replaces the content of the list with the steps, moves first. Returns the work it took. */
  int list(State state, IntList steps) {
    steps.clear();
    int room = state.room();
    int[] exits = exitsOf(room);
    for (int step : exits) {
      if (!conditionalExits.get(room) || rules.offers(state, step)) {
        steps.add(step);
      }
    }
    int work = exits.length + away.size();
    if (hasActionsWithoutItem) {
      work += addOffered(game.room(room).behavior().uses(), state, steps);
      work += addOffered(game.level().behavior().uses(), state, steps);
    }
    for (int link = atHome.first(state.room()); link != IntMultimap.END; link = atHome.next(link)) {
      int item = atHome.value(link);
      work +=
          state.location(item) == State.HOME ? addOffered(game.item(item).uses(), state, steps) : 1;
    }
    for (int i = 0; i < away.size(); i++) {
      int step = away.get(i);
      Use use = Step.use(game, step);
      if (state.location(use.item()) != State.HOME
          && rules.offers(state, step)
          && (drops == null || !drops.isPointlessDrop(use, state.room()))) {
        steps.add(step);
      }
    }
    return work;
  }

  /** Does as {@link Rules#play}, but looks up a plain walk, which most steps of a large map are. */
  int play(State state, int step, RuleListener listener) {
    int way = Step.isMove(step) ? Step.wayId(step) : SIDES;
    int target = way < SIDES ? walks[SIDES * state.room() + way] - 1 : -1;
    if (target < 0) {
      return rules.play(state, step, listener);
    }
    state.enter(target);
    listener.moved(target);
    return 0;
  }

  private int[] exitsOf(int id) {
    int[] exits = exitsByRoom[id];
    if (exits == null) {
      RoomRule room = game.room(id);
      exits = new int[room.doors().size()];
      for (int i = 0; i < exits.length; i++) {
        Door door = room.doors().get(i);
        exits[i] = Step.of(door.way());
        if (!door.guard().offered().isAlways()) {
          conditionalExits.set(room.id());
        } else if (door.way().id() < SIDES && rules.isPlainWalk(room, door)) {
          walks[SIDES * room.id() + door.way().id()] = door.target() + 1;
        }
      }
      exitsByRoom[room.id()] = exits;
    }
    return exits;
  }

  private int addOffered(List<Use> uses, State state, IntList steps) {
    for (int i = 0; i < uses.size(); i++) {
      Use use = uses.get(i);
      if (allowed.get(use.id()) && rules.offers(state, Step.of(use))) {
        steps.add(Step.of(use));
      }
    }
    return uses.size();
  }
}
