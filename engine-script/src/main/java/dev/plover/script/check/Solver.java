package dev.plover.script.check;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks for a way to win from one state, and for dead ends, by the cheapest means that will do. */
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
  private final StepGenerator careful;
  private final int maxStates;
  private RelaxedReachability.Reach reach;
  private @Nullable SymbolicSearch symbolic;

  public Solver(Rules rules, State from, int maxStates) {
    this(rules, from, maxStates, new BitSet());
  }

  /** Prepares for a game in which the frozen numbers keep their first values. */
  Solver(Rules rules, State from, int maxStates, BitSet frozen) {
    checkArgument(
        maxStates >= 1 && maxStates <= MAX_STATES,
        "the number of states must be from 1 to %s, but got %s",
        MAX_STATES,
        maxStates);
    Interrupts.check();
    this.rules = rules;
    this.maxStates = maxStates;
    relevance = new Relevance(rules, from, frozen);
    reversibility = new Reversibility(rules, relevance);
    relaxed = new RelaxedReachability(rules);
    wholeOrigin = from;
    origin = from.project(new StateLayout(rules.game(), relevance));
    careful = new StepGenerator(rules, relevance, origin, reversibility);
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

  /** Returns true only if there is a way, which is sought as quickly as can be. */
  boolean canWin() {
    if (rules.status(origin) != Status.PLAYING) {
      return rules.status(origin) == Status.WON;
    }
    return reach.mayWin() && (greedyWay().isPresent() || prove().verdict() == Verdict.WINNABLE);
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
    Optional<Route> anyWay = greedyWay();
    if (anyWay.isEmpty() && SymbolicSearch.fits(origin.layout()) && symbolic().explore()) {
      anyWay = symbolic().wayToWin();
      if (anyWay.isEmpty()) {
        return unwinnable();
      }
    }
    int states = anyWay.isPresent() ? statesForShortest : maxStates;
    if (states > QUICK_STATES) {
      symbolic = null; // Each may fill most of the heap.
      exact = search(states);
    }
    Verdict verdict = anyWay.isPresent() ? Verdict.WINNABLE : Verdict.UNKNOWN;
    return exact.orElse(new SearchResult(verdict, anyWay.orElse(Route.NONE), false, List.of()));
  }

  private Optional<Route> greedyWay() {
    RelaxedReachability guide = reversibility.cannotGetStuck() ? null : relaxed;
    return new GreedySearch(careful, relevance, guide, new Budget(maxStates))
        .from(origin)
        .map(Route::new);
  }

  /** Returns a shortest way or the proof that there is none, unless the budget runs out. */
  private Optional<SearchResult> search(int states) {
    VisitedSet visited = new VisitedSet(relevance, origin);
    BreadthFirstSearch search =
        new BreadthFirstSearch(careful, origin, new Budget(states), visited);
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
        reach = relaxed.from(wholeOrigin, visited);
        yield Optional.of(unwinnable());
      }
      case OUT_OF_BUDGET -> Optional.empty();
    };
  }

  /** Finds the dead ends of a game that can be won from its start, which is the origin. */
  FatalSteps fatalSteps() {
    long droppable =
        rules.game().uses().stream()
            .filter(use -> relevance.matters(use) && reversibility.isPointlessDrop(use))
            .count();
    if (rules.status(origin) != Status.PLAYING
        || (droppable > 0
            ? reversibility.cannotGetStuckByDropping()
            : reversibility.cannotGetStuck())) {
      return FatalSteps.NONE;
    }
    FatalSteps nearby = visitStates(Math.min(maxStates, QUICK_STATES));
    if (nearby.complete()) {
      return nearby;
    }
    boolean fits = SymbolicSearch.fits(origin.layout());
    FatalSteps all = fits ? symbolic().fatalSteps() : FatalSteps.UNKNOWN;
    double states = fits ? symbolic().states() : 0;
    if (all.complete() && !symbolic().isExhausted()) {
      // It stopped early, and each droppable item can multiply the states by the rooms.
      states = Math.max(states, Math.pow(rules.game().rooms().size(), droppable + 1.0));
    }
    // Visiting every state gives the shortest ways, and copes with more variables.
    boolean worthVisiting = states <= maxStates && !(all.complete() && all.steps().isEmpty());
    FatalSteps visited =
        worthVisiting && maxStates > QUICK_STATES ? visitStates(maxStates) : nearby;
    return new FatalSteps(
        visited.orIfIncomplete(all).steps(), visited.complete() || all.complete());
  }

  private FatalSteps visitStates(int states) {
    VisitedSet visited = new VisitedSet(relevance, origin);
    FatalSteps found =
        DeadEndSearch.find(
            new StepGenerator(rules, relevance, origin, /* drops= */ null),
            origin,
            new Budget(states),
            visited,
            state ->
                new GreedySearch(
                        careful, relevance, relaxed, new Budget(Math.min(states, QUICK_STATES)))
                    .from(state)
                    .isPresent());
    if (found.complete()) {
      reach = relaxed.from(wholeOrigin, visited);
    }
    return found;
  }

  /** Returns the best estimate so far of what the player can reach. */
  RelaxedReachability.Reach reach() {
    return reach;
  }

  SymbolicSearch symbolic() {
    if (symbolic == null) {
      symbolic = new SymbolicSearch(rules, relevance, reversibility, origin, maxStates);
    }
    return symbolic;
  }

  private SearchResult unwinnable() {
    List<Diagnostic> blockers = new BlockerReport(rules, wholeOrigin, reach).explain();
    return new SearchResult(Verdict.UNWINNABLE, Route.NONE, false, blockers);
  }
}
