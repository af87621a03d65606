package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Lists the steps worth trying in a state, without looking at every item of the game. */
final class StepGenerator {
  private final Rules rules;
  private final Game game;

  /** By room, the steps on the items that start there. */
  private final IntMultimap atHome = new IntMultimap();

  /** The steps on items that may be in the player's hands, or dropped anywhere. */
  private final IntList away = new IntList();

  private final BitSet allowed = new BitSet();

  /** Prepares for searches from the origin, with or without the drops that never help. */
  StepGenerator(Rules rules, Relevance relevance, State origin, boolean pointlessDrops) {
    this.rules = rules;
    this.game = rules.game();
    for (ItemRule item : game.items()) {
      boolean mayBeDropped = origin.droppedIn(item.id()) >= 0;
      List<Use> uses = new ArrayList<>();
      for (Use use : item.uses()) {
        if (relevance.matters(use) && (pointlessDrops || !relevance.isPointlessDrop(use))) {
          uses.add(use);
          allowed.set(use.id());
          mayBeDropped |= use.kind() == Use.Kind.DROP;
        }
      }
      for (Use use : uses) {
        if (relevance.isHoldable(item.id()) && (mayBeDropped || rules.offersInHand(use))) {
          away.add(Step.of(use));
        }
      }
      if (!uses.isEmpty()) {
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
    List<Door> doors = game.room(state.room()).doors();
    for (int i = 0; i < doors.size(); i++) {
      steps.add(Step.of(doors.get(i).direction()));
    }
    int work = doors.size() + away.size();
    for (int link = atHome.first(state.room()); link != IntMultimap.END; link = atHome.next(link)) {
      ItemRule item = game.item(atHome.value(link));
      work += item.uses().size();
      if (state.location(item.id()) == State.HOME) {
        for (Use use : item.uses()) {
          if (allowed.get(use.id()) && rules.offers(state, Step.of(use))) {
            steps.add(Step.of(use));
          }
        }
      }
    }
    for (int i = 0; i < away.size(); i++) {
      int step = away.get(i);
      if (state.location(Step.use(game, step).item()) != State.HOME && rules.offers(state, step)) {
        steps.add(step);
      }
    }
    return work;
  }
}
