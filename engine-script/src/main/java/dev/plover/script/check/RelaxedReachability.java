package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Game;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Estimates what a player could ever reach, by forward chaining over a {@link FactGraph}. What it
 * cannot reach, no player can. An estimate takes time linear in the script.
 */
final class RelaxedReachability {
  private static final int NEVER = Integer.MAX_VALUE;

  private final Rules rules;
  private final Game game;
  private final FactGraph graph;

  RelaxedReachability(Rules rules) {
    this.rules = rules;
    game = rules.game();
    graph = new FactGraph(rules);
  }

  /** Returns a measure of the work of one estimate. */
  int size() {
    return graph.causesNeeded.size() + graph.effects.size();
  }

  /** Estimates from a state, leaving out what a finished search from it never saw. */
  Reach from(State state, @Nullable VisitedSet visited) {
    Reach reach = new Reach();
    for (int room = 0; visited != null && room < game.rooms().size(); room++) {
      reach.forbidIf(visited.rulesOutRoom(room), room);
    }
    IntMultimap dropped = new IntMultimap();
    for (int item = 0; item < game.items().size(); item++) {
      reach.forbidIf(state.gaveSecrets(item), graph.secrets + item);
      reach.forbidIf(visited != null && visited.rulesOutItem(item), graph.held + item);
      if (state.holds(item)) {
        reach.cause(graph.held + item);
      } else if (state.droppedIn(item) >= 0) {
        dropped.add(state.droppedIn(item), graph.lying + item);
      }
    }
    for (int flag = 0; flag < game.flags().size(); flag++) {
      if (state.isSet(flag)) {
        reach.cause(graph.flags + flag);
      }
    }
    graph.comparisons.forEach(
        (compare, fact) -> {
          if (rules.holds(state, compare)) {
            reach.cause(fact);
          }
        });
    reach.cause(graph.always);
    reach.cause(state.room());
    reach.propagate(state, dropped);
    return reach;
  }

  /** The result of one estimate. */
  final class Reach {
    private final int[] missing = graph.causesNeeded.toArray();
    private final IntList found = new IntList();

    boolean mayEnter(int room) {
      return missing[room] <= 0;
    }

    boolean mayHold(int item) {
      return missing[graph.held + item] <= 0;
    }

    boolean mayMeet(int item) {
      return mayHold(item) || missing[graph.lying + item] <= 0;
    }

    boolean maySet(int flag) {
      return missing[graph.flags + flag] <= 0;
    }

    boolean mayChange(int number) {
      return missing[graph.changed + number] <= 0;
    }

    boolean mayRun(int block) {
      return missing[graph.blocks + block] <= 0;
    }

    boolean mayWin() {
      return missing[graph.won] <= 0;
    }

    private void forbidIf(boolean forbidden, int fact) {
      if (forbidden) {
        missing[fact] = NEVER;
      }
    }

    private void cause(int fact) {
      if (--missing[fact] == 0) {
        found.add(fact);
      }
    }

    private void propagate(State state, IntMultimap dropped) {
      IntConsumer cause = this::cause;
      for (int i = 0; i < found.size(); i++) {
        Interrupts.check();
        int fact = found.get(i);
        graph.effects.forEach(fact, cause);
        if (fact < game.rooms().size()) {
          dropped.forEach(fact, cause);
          for (int item : game.room(fact).items()) {
            if (state.location(item) == State.HOME) {
              cause(graph.lying + item);
            }
          }
        }
      }
    }
  }
}
