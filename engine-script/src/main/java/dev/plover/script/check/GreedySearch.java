package dev.plover.script.check;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.State;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for any way to win by always heading for the nearest item or flag that is new (serialized
 * iterated width; Lipovetzky and Geffner, 2012). It never backs up, so it may miss a way, but it
 * takes one small search for each key where a search for the shortest way tries every order.
 */
final class GreedySearch {
  private final StepGenerator moves;
  private final @Nullable RelaxedReachability relaxed;
  private final Budget budget;
  private final int[] items;
  private final int[] flags;
  private final BitSet itemsHad = new BitSet();
  private final BitSet flagsHad = new BitSet();

  /** Prepares a walk. The optimist, if the game has traps, keeps it out of the plain ones. */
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
  }

  Optional<int[]> from(State origin) {
    IntList path = new IntList();
    State state = origin;
    while (moves.rules().status(state) != Status.WON) {
      remember(state);
      // Walking alone comes first, so that levers already tried do not multiply the rooms.
      BreadthFirstSearch leg = findProgress(state, BreadthFirstSearch.Decision.SKIP);
      if (leg == null) {
        leg = findProgress(state, BreadthFirstSearch.Decision.KEEP);
      }
      if (leg == null || path.size() > budget.states()) {
        return Optional.empty();
      }
      leg.appendPath(leg.size() - 1, path);
      state = leg.stateOf(leg.size() - 1);
    }
    return Optional.of(path.toArray());
  }

  private @Nullable BreadthFirstSearch findProgress(
      State origin, BreadthFirstSearch.Decision onNothingNew) {
    BreadthFirstSearch search = new BreadthFirstSearch(moves, origin, budget, RuleListener.NONE);
    BreadthFirstSearch.End end =
        search.run(
            (state, changed) ->
                changed ? judge(state, onNothingNew) : BreadthFirstSearch.Decision.KEEP);
    return end == BreadthFirstSearch.End.STOPPED ? search : null;
  }

  private BreadthFirstSearch.Decision judge(State state, BreadthFirstSearch.Decision onNothingNew) {
    if (!hasSomethingNew(state)) {
      return onNothingNew;
    } else if (relaxed == null) {
      return BreadthFirstSearch.Decision.STOP;
    }
    budget.spend(relaxed.size() / 4);
    return relaxed.from(state, null).mayWin()
        ? BreadthFirstSearch.Decision.STOP
        : BreadthFirstSearch.Decision.SKIP;
  }

  private boolean hasSomethingNew(State state) {
    budget.spend((items.length + flags.length) / 4);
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
  }
}
