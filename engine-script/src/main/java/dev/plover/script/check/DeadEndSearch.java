package dev.plover.script.check;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Limits;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the steps that lead from a state that can be won to one that cannot, but is not lost. */
final class DeadEndSearch implements BreadthFirstSearch.Strategy {
  private static final int MAX_REPORTED = Limits.DIAGNOSTICS;

  /** The dead ends, nearest first, and whether no more remain to be found. */
  record Result(List<DeadEndRoute> deadEnds, boolean complete) {
    /** Fills in an unfinished result with the rooms that only an earlier search got to. */
    Result orIfIncomplete(Result earlier) {
      if (complete) {
        return this;
      }
      Map<Integer, DeadEndRoute> byRoom = new LinkedHashMap<>();
      Stream.concat(deadEnds.stream(), earlier.deadEnds.stream())
          .sorted(Comparator.comparingInt(deadEnd -> deadEnd.route().length()))
          .forEach(deadEnd -> byRoom.putIfAbsent(deadEnd.room(), deadEnd));
      return new Result(byRoom.values().stream().limit(MAX_REPORTED).toList(), false);
    }
  }

  private final Rules rules;
  private final Budget budget;
  private final BreadthFirstSearch search;
  private final IntMultimap predecessors = new IntMultimap();
  private final BitSet hopeful = new BitSet();

  private DeadEndSearch(StepGenerator moves, State origin, Budget budget, RuleListener listener) {
    this.rules = moves.rules();
    this.budget = budget;
    search = new BreadthFirstSearch(moves, origin, budget, listener);
  }

  static Result find(StepGenerator moves, State origin, Budget budget, RuleListener listener) {
    return new DeadEndSearch(moves, origin, budget, listener).find();
  }

  private Result find() {
    boolean complete = search.run(this) == BreadthFirstSearch.End.EXHAUSTED;
    // A state whose steps were not all tried gets the benefit of the doubt.
    hopeful.set(search.expanded(), search.size());
    predecessors.spread(hopeful);

    // States are numbered by distance, so the lowest hopeful predecessor is the nearest.
    Map<Integer, int[]> entrances = new HashMap<>();
    for (int dead = hopeful.nextClearBit(0);
        dead < search.size();
        dead = hopeful.nextClearBit(dead + 1)) {
      for (int link = predecessors.first(dead);
          link != IntMultimap.END;
          link = predecessors.next(link)) {
        int from = predecessors.value(link);
        if (hopeful.get(from)) {
          entrances.merge(
              search.roomOf(dead), new int[] {from, dead}, (a, b) -> a[0] <= b[0] ? a : b);
        }
      }
    }
    List<DeadEndRoute> deadEnds = new ArrayList<>();
    long steps = 0;
    for (int[] entrance : entrances.values().stream().sorted(Arrays::compare).toList()) {
      if (deadEnds.size() == MAX_REPORTED || steps > budget.edges()) {
        return new Result(deadEnds, false);
      }
      IntList path = new IntList();
      search.appendPath(entrance[0], path);
      path.add(search.stepBetween(entrance[0], entrance[1]));
      deadEnds.add(new DeadEndRoute(search.roomOf(entrance[1]), new Route(path.toArray())));
      steps += path.size();
    }
    return new Result(deadEnds, complete);
  }

  @Override
  public BreadthFirstSearch.Decision judge(State state, boolean situationChanged) {
    hopeful.set(search.size(), rules.status(state) == Status.WON);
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
