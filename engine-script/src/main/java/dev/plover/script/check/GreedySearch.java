package dev.plover.script.check;

import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.State;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for any way to win by always heading for the nearest thing that is new: an item held, a
 * flag set, or a record for a number (serialized iterated width; Lipovetzky and Geffner, 2012). It
 * never backs up, so it may miss a way, but it takes one small search for each key where a search
 * for the shortest way tries every order.
 */
final class GreedySearch {
  /** The states that one leg may hold in a timed game, where they all differ and few lead on. */
  private static final int LEG_STATES = 200_000;

  private final StepGenerator moves;
  private final @Nullable RelaxedReachability relaxed;
  private final Budget budget;
  private final int[] items;
  private final int[] flags;
  private final int[] numbers;
  private final BitSet itemsHad = new BitSet();
  private final BitSet flagsHad = new BitSet();
  private final Map<Integer, Integer> records = new HashMap<>();
  private final boolean timed;

  /** Prepares a walk. The estimate, if the game has traps, keeps it out of the plain ones. */
  GreedySearch(
      StepGenerator moves,
      Relevance relevance,
      @Nullable RelaxedReachability relaxed,
      Budget budget) {
    this.moves = moves;
    this.relaxed = relaxed;
    this.budget = budget;
    items = relevance.items();
    flags = relevance.flags();
    BitSet clocks = Clocks.of(moves.rules().game());
    numbers = Arrays.stream(relevance.numbers()).filter(number -> !clocks.get(number)).toArray();
    timed = relevance.isTimed();
  }

  Optional<int[]> from(State origin) {
    IntList path = new IntList();
    State state = origin;
    while (moves.rules().status(state) != Status.WON) {
      remember(state);
      // Walking alone comes first, so that levers already tried do not multiply the rooms.
      BreadthFirstSearch leg = findProgress(state, /* walkingOnly= */ true);
      if (leg == null) {
        leg = findProgress(state, /* walkingOnly= */ false);
      }
      if (leg == null || path.size() > budget.states()) {
        return Optional.empty();
      }
      leg.appendPath(leg.size() - 1, path);
      state = leg.stateOf(leg.size() - 1);
    }
    return Optional.of(path.toArray());
  }

  private @Nullable BreadthFirstSearch findProgress(State origin, boolean walkingOnly) {
    BreadthFirstSearch search = new BreadthFirstSearch(moves, origin, budget, RuleListener.NONE);
    BitSet rooms = new BitSet();
    rooms.set(origin.room());
    BreadthFirstSearch.End end =
        search.run(
            (state, changed) -> {
              if (moves.rules().status(state) == Status.WON) {
                return BreadthFirstSearch.Decision.STOP;
              } else if (changed && hasSomethingNew(state)) {
                return mayWin(state)
                    ? BreadthFirstSearch.Decision.STOP
                    : BreadthFirstSearch.Decision.SKIP;
              }
              // Where every turn changes something, a walk is told by its reaching a new room.
              boolean walks = timed ? !rooms.get(state.room()) : !changed;
              if (walks) {
                rooms.set(state.room());
              }
              return walks || (!walkingOnly && (!timed || search.size() < LEG_STATES))
                  ? BreadthFirstSearch.Decision.KEEP
                  : BreadthFirstSearch.Decision.SKIP;
            });
    return end == BreadthFirstSearch.End.STOPPED ? search : null;
  }

  private boolean mayWin(State state) {
    if (relaxed == null) {
      return true;
    }
    budget.spend(relaxed.size() / 4);
    return relaxed.from(state, null).mayWin();
  }

  private boolean hasSomethingNew(State state) {
    budget.spend((items.length + flags.length + numbers.length) / 4);
    for (int item : items) {
      if (!itemsHad.get(item) && state.holds(item)) {
        return true;
      }
    }
    for (int flag : flags) {
      if (!flagsHad.get(flag) && state.isSet(flag)) {
        return true;
      }
    }
    for (int number : numbers) {
      if (state.number(number) > requireNonNull(records.get(number))) {
        return true;
      }
    }
    return false;
  }

  private void remember(State state) {
    for (int item : items) {
      if (state.holds(item)) {
        itemsHad.set(item);
      }
    }
    for (int flag : flags) {
      if (state.isSet(flag)) {
        flagsHad.set(flag);
      }
    }
    for (int number : numbers) {
      records.merge(number, state.number(number), Math::max);
    }
  }
}
