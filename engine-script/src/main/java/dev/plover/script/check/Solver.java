package dev.plover.script.check;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.IntList;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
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
  private final RelaxedReachability relaxed;
  private final State wholeOrigin;
  private final State origin;
  private final StepGenerator moves;
  private final int maxStates;
  private RelaxedReachability.Reach reach;

  public Solver(Rules rules, State from, int maxStates) {
    checkArgument(
        maxStates >= 1 && maxStates <= MAX_STATES,
        "the number of states must be from 1 to %s, but got %s",
        MAX_STATES,
        maxStates);
    this.rules = rules;
    this.maxStates = maxStates;
    relevance = new Relevance(rules);
    reversibility = new Reversibility(rules.game(), relevance);
    relaxed = new RelaxedReachability(rules);
    wholeOrigin = from;
    origin = from.project(relevance.layout());
    moves = new StepGenerator(rules, relevance, origin, /* pointlessDrops= */ false);
    reach = relaxed.from(from, null);
  }

  /** Spends the whole budget, if need be, on finding a shortest way. */
  public SearchResult solve() {
    return answer(maxStates);
  }

  /** Spends the whole budget, if need be, on the verdict, but little on the way being shortest. */
  public SearchResult prove() {
    return answer(Math.min(maxStates, QUICK_STATES));
  }

  private SearchResult answer(int statesForShortest) {
    Status status = rules.status(origin);
    if (status != Status.PLAYING) {
      Verdict verdict = status == Status.WON ? Verdict.WINNABLE : Verdict.UNWINNABLE;
      return new SearchResult(verdict, Route.NONE, status == Status.WON, List.of());
    } else if (!reach.mayWin()) {
      return unwinnable();
    }
    Optional<SearchResult> exact = search(Math.min(statesForShortest, QUICK_STATES));
    if (exact.isPresent()) {
      return exact.get();
    }
    Optional<int[]> anyWay =
        new GreedySearch(
                moves,
                relevance,
                reversibility.cannotGetStuck() ? null : relaxed,
                new Budget(maxStates))
            .from(origin);
    int states = anyWay.isPresent() ? statesForShortest : maxStates;
    if (states > QUICK_STATES) {
      exact = search(states);
    }
    Verdict verdict = anyWay.isPresent() ? Verdict.WINNABLE : Verdict.UNKNOWN;
    return exact.orElse(
        new SearchResult(verdict, anyWay.map(Route::new).orElse(Route.NONE), false, List.of()));
  }

  /** Returns a shortest way or the proof that there is none, unless the budget runs out. */
  private Optional<SearchResult> search(int states) {
    VisitedSet visited = new VisitedSet(relevance, origin);
    BreadthFirstSearch search = new BreadthFirstSearch(moves, origin, new Budget(states), visited);
    BreadthFirstSearch.End end =
        search.run(
            (state, changed) ->
                rules.status(state) == Status.WON
                    ? BreadthFirstSearch.Decision.STOP
                    : BreadthFirstSearch.Decision.KEEP);
    return switch (end) {
      case STOPPED -> {
        IntList path = new IntList();
        search.appendPath(search.size() - 1, path);
        yield Optional.of(
            new SearchResult(Verdict.WINNABLE, new Route(path.toArray()), true, List.of()));
      }
      case EXHAUSTED -> {
        narrowReach(visited);
        yield Optional.of(unwinnable());
      }
      case OUT_OF_BUDGET -> Optional.empty();
    };
  }

  /** Finds the dead ends of a game that can be won from its start, which is the origin. */
  DeadEndSearch.Result deadEnds() {
    DeadEndSearch.Result result = new DeadEndSearch.Result(List.of(), true);
    if (!reversibility.cannotGetStuck()) {
      VisitedSet visited = new VisitedSet(relevance, origin);
      result = DeadEndSearch.find(moves, origin, new Budget(maxStates), visited);
      if (!result.complete()) {
        return result;
      }
      narrowReach(visited);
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
    StepGenerator careless =
        new StepGenerator(rules, relevance, origin, /* pointlessDrops= */ true);
    return DeadEndSearch.find(careless, origin, budget, RuleListener.NONE).orIfIncomplete(result);
  }

  /** Returns the best estimate so far of what the player can reach. */
  RelaxedReachability.Reach reach() {
    return reach;
  }

  private void narrowReach(VisitedSet ofFinishedSearch) {
    reach = relaxed.from(wholeOrigin, ofFinishedSearch);
  }

  private SearchResult unwinnable() {
    List<Diagnostic> blockers = new BlockerReport(rules, wholeOrigin, reach).explain();
    return new SearchResult(Verdict.UNWINNABLE, Route.NONE, false, blockers);
  }
}
