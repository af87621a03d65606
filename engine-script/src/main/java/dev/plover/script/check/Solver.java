package dev.plover.script.check;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.IntList;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Witness;
import java.util.List;
import java.util.Optional;

/** Looks for a way to win from one state. */
public final class Solver {
  /** What is spent on making a way the shortest, when the caller wants a quick answer. */
  private static final int QUICK_STATES = 200_000;

  private static final int MAX_STATES = 500_000_000;

  private final Rules rules;
  private final Relevance relevance;
  private final Reversibility reversibility;
  private final Optimist optimist;
  private final State wholeOrigin;
  private final State origin;
  private final Moves moves;
  private final int maxStates;
  private Optimist.Reach reach;

  public Solver(Rules rules, State from, int maxStates) {
    if (maxStates < 1 || maxStates > MAX_STATES) {
      throw new IllegalArgumentException(
          "the number of states must be from 1 to " + MAX_STATES + ", but got " + maxStates);
    }
    this.rules = rules;
    this.maxStates = maxStates;
    relevance = new Relevance(rules);
    reversibility = new Reversibility(rules.game(), relevance);
    optimist = new Optimist(rules);
    wholeOrigin = from;
    origin = from.project(relevance.layout());
    moves = new Moves(rules, relevance, origin, /* pointlessDrops= */ false);
    reach = optimist.from(from, null);
  }

  /** Spends the whole budget, if need be, on finding a shortest way. */
  public Answer solve() {
    return answer(maxStates);
  }

  /** Spends the whole budget, if need be, on the verdict, but little on the way being shortest. */
  public Answer prove() {
    return answer(Math.min(maxStates, QUICK_STATES));
  }

  private Answer answer(int statesForShortest) {
    Status status = rules.status(origin);
    if (status != Status.PLAYING) {
      Verdict verdict = status == Status.WON ? Verdict.WINNABLE : Verdict.UNWINNABLE;
      return new Answer(verdict, Route.NONE, status == Status.WON, List.of());
    } else if (!reach.mayWin()) {
      return unwinnable();
    }
    Optional<Answer> exact = search(Math.min(statesForShortest, QUICK_STATES));
    if (exact.isPresent()) {
      return exact.get();
    }
    Optional<int[]> anyWay =
        new GreedyWalk(
                moves,
                relevance,
                reversibility.cannotGetStuck() ? null : optimist,
                new Budget(maxStates))
            .from(origin);
    int states = anyWay.isPresent() ? statesForShortest : maxStates;
    if (states > QUICK_STATES) {
      exact = search(states);
    }
    Verdict verdict = anyWay.isPresent() ? Verdict.WINNABLE : Verdict.UNKNOWN;
    return exact.orElse(
        new Answer(verdict, anyWay.map(Route::new).orElse(Route.NONE), false, List.of()));
  }

  /** Returns a shortest way or the proof that there is none, unless the budget runs out. */
  private Optional<Answer> search(int states) {
    Sightings sightings = new Sightings(relevance, origin);
    Search search = new Search(moves, origin, new Budget(states), sightings);
    Search.End end =
        search.run(
            (state, changed) ->
                rules.status(state) == Status.WON ? Search.Ruling.STOP : Search.Ruling.KEEP);
    return switch (end) {
      case STOPPED -> {
        IntList path = new IntList();
        search.appendPath(search.size() - 1, path);
        yield Optional.of(new Answer(Verdict.WINNABLE, new Route(path.toArray()), true, List.of()));
      }
      case EXHAUSTED -> {
        narrowReach(sightings);
        yield Optional.of(unwinnable());
      }
      case OUT_OF_BUDGET -> Optional.empty();
    };
  }

  /** Finds the dead ends of a game that can be won from its start, which is the origin. */
  DeadEnds.Result deadEnds() {
    DeadEnds.Result result = new DeadEnds.Result(List.of(), true);
    if (!reversibility.cannotGetStuck()) {
      Sightings sightings = new Sightings(relevance, origin);
      result = DeadEnds.find(moves, origin, new Budget(maxStates), sightings);
      if (!result.complete()) {
        return result;
      }
      narrowReach(sightings);
    }
    long droppable =
        rules.game().uses().stream()
            .filter(use -> relevance.matters(use) && relevance.isPointlessDrop(use))
            .count();
    if (droppable == 0 || reversibility.cannotGetStuckByDropping()) {
      return result;
    }
    // Each droppable key multiplies the states by the rooms. A search with no hope of finishing
    // gets only enough to find the dead ends near the start.
    boolean hopeless = Math.pow(rules.game().rooms().size(), droppable + 1.0) > 100.0 * maxStates;
    Budget budget = new Budget(hopeless ? Math.min(maxStates, QUICK_STATES) : maxStates);
    Moves careless = new Moves(rules, relevance, origin, /* pointlessDrops= */ true);
    return DeadEnds.find(careless, origin, budget, Witness.NONE).orIfIncomplete(result);
  }

  /** Returns the best estimate so far of what the player can reach. */
  Optimist.Reach reach() {
    return reach;
  }

  private void narrowReach(Sightings ofFinishedSearch) {
    reach = optimist.from(wholeOrigin, ofFinishedSearch);
  }

  private Answer unwinnable() {
    List<Diagnostic> blockers = new Blockers(rules, wholeOrigin, reach).explain();
    return new Answer(Verdict.UNWINNABLE, Route.NONE, false, blockers);
  }
}
