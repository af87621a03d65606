package dev.plover.script.check;

import dev.plover.api.script.Status;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Limits;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Witness;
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
final class DeadEnds implements Search.Guide {
  private static final int MAX_REPORTED = Limits.DIAGNOSTICS;

  /** The dead ends, nearest first, and whether no more remain to be found. */
  record Result(List<Trap> traps, boolean complete) {
    /** Fills in an unfinished result with the rooms that only an earlier search got to. */
    Result orIfIncomplete(Result earlier) {
      if (complete) {
        return this;
      }
      Map<Integer, Trap> byRoom = new LinkedHashMap<>();
      Stream.concat(traps.stream(), earlier.traps.stream())
          .sorted(Comparator.comparingInt(trap -> trap.route().length()))
          .forEach(trap -> byRoom.putIfAbsent(trap.room(), trap));
      return new Result(byRoom.values().stream().limit(MAX_REPORTED).toList(), false);
    }
  }

  private final Rules rules;
  private final Budget budget;
  private final Search search;
  private final Links predecessors = new Links();
  private final BitSet hopeful = new BitSet();

  private DeadEnds(Moves moves, State origin, Budget budget, Witness witness) {
    this.rules = moves.rules();
    this.budget = budget;
    search = new Search(moves, origin, budget, witness);
  }

  static Result find(Moves moves, State origin, Budget budget, Witness witness) {
    return new DeadEnds(moves, origin, budget, witness).find();
  }

  private Result find() {
    boolean complete = search.run(this) == Search.End.EXHAUSTED;
    // A state whose steps were not all tried gets the benefit of the doubt.
    hopeful.set(search.expanded(), search.size());
    predecessors.spread(hopeful);

    // States are numbered by distance, so the lowest hopeful predecessor is the nearest.
    Map<Integer, int[]> entrances = new HashMap<>();
    for (int dead = hopeful.nextClearBit(0);
        dead < search.size();
        dead = hopeful.nextClearBit(dead + 1)) {
      for (int link = predecessors.first(dead); link != Links.END; link = predecessors.next(link)) {
        int from = predecessors.value(link);
        if (hopeful.get(from)) {
          entrances.merge(
              search.roomOf(dead), new int[] {from, dead}, (a, b) -> a[0] <= b[0] ? a : b);
        }
      }
    }
    List<Trap> traps = new ArrayList<>();
    long steps = 0;
    for (int[] entrance : entrances.values().stream().sorted(Arrays::compare).toList()) {
      if (traps.size() == MAX_REPORTED || steps > budget.edges()) {
        return new Result(traps, false);
      }
      IntList path = new IntList();
      search.appendPath(entrance[0], path);
      path.add(search.stepBetween(entrance[0], entrance[1]));
      traps.add(new Trap(search.roomOf(entrance[1]), new Route(path.toArray())));
      steps += path.size();
    }
    return new Result(traps, complete);
  }

  @Override
  public Search.Ruling judge(State state, boolean situationChanged) {
    hopeful.set(search.size(), rules.status(state) == Status.WON);
    return Search.Ruling.KEEP;
  }

  @Override
  public void connect(int from, int to) {
    predecessors.add(to, from);
    if (predecessors.size() >= budget.edges()) {
      budget.exhaust();
    }
  }
}
