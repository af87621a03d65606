package dev.plover.script.check;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Finds the fatal steps by visiting states one by one, and then marking those that can be won
 * backward from the wins. Time and memory are linear in the states and the steps between them.
 */
final class DeadEndSearch implements BreadthFirstSearch.Strategy {
  /** How many states, at most, an unfinished search has others prove to be winnable. */
  private static final int MAX_PROOFS = 20;

  /**
   * A step between two numbered states. Those are numbered by distance, so the lowest is nearest.
   */
  private record Edge(int from, int step, int to) {}

  private final Rules rules;
  private final Budget budget;
  private final BreadthFirstSearch search;
  private final IntMultimap predecessors = new IntMultimap();
  private final BitSet winnable = new BitSet();

  private DeadEndSearch(StepGenerator moves, State origin, Budget budget, RuleListener listener) {
    this.rules = moves.rules();
    this.budget = budget;
    search = new BreadthFirstSearch(moves, origin, budget, listener);
  }

  /** Searches from a winnable origin. The oracle says true only of a state that can be won. */
  static FatalSteps find(
      StepGenerator moves,
      State origin,
      Budget budget,
      RuleListener listener,
      Predicate<State> oracle) {
    return new DeadEndSearch(moves, origin, budget, listener).find(oracle);
  }

  private FatalSteps find(Predicate<State> oracle) {
    boolean complete = search.run(this) == BreadthFirstSearch.End.EXHAUSTED;
    winnable.clear(search.size());
    winnable.set(0);
    predecessors.spread(winnable);
    // A state is dead only if all that follows it is known, so a step into it may be to blame. The
    // blame is certain only if the state before could still be won.
    BitSet hopeful = (BitSet) winnable.clone();
    if (!complete) {
      hopeful.set(search.expanded(), search.size());
      predecessors.spread(hopeful);
    }
    List<FatalStep> fatal = new ArrayList<>();
    int proofs = 0;
    for (Edge edge : nearestEdgesOutOf(hopeful)) {
      if (winnable.get(edge.from())
          || (proofs++ < MAX_PROOFS && oracle.test(search.stateOf(edge.from())))) {
        fatal.add(new FatalStep(edge.step(), search.roomOf(edge.to()), () -> routeThrough(edge)));
      }
    }
    return new FatalSteps(fatal, complete);
  }

  private List<Edge> nearestEdgesOutOf(BitSet hopeful) {
    BitSet brink = new BitSet();
    for (int dead = hopeful.nextClearBit(0);
        dead < search.size();
        dead = hopeful.nextClearBit(dead + 1)) {
      Interrupts.check();
      predecessors.forEach(dead, brink::set);
    }
    brink.and(hopeful);
    Map<Long, Edge> nearest = new LinkedHashMap<>();
    for (int from = brink.nextSetBit(0); from >= 0; from = brink.nextSetBit(from + 1)) {
      search.replay(
          from,
          (before, step, to) -> {
            if (!hopeful.get(to)) {
              long key = (long) step << Integer.SIZE | search.roomOf(to);
              nearest.putIfAbsent(key, new Edge(before, step, to));
            }
          });
    }
    return List.copyOf(nearest.values());
  }

  private Route routeThrough(Edge edge) {
    IntList path = new IntList();
    search.appendPath(edge.from(), path);
    path.add(edge.step());
    return new Route(path.toArray());
  }

  @Override
  public BreadthFirstSearch.Decision judge(State state, boolean situationChanged) {
    winnable.set(search.size(), rules.status(state) == Status.WON);
    return BreadthFirstSearch.Decision.KEEP;
  }

  @Override
  public void connect(int from, int to) {
    predecessors.add(to, from);
    if (predecessors.size() >= budget.edges()) {
      budget.exhaust();
    }
  }
}
