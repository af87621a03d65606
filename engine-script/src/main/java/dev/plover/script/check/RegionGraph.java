package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Use;
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import dev.plover.script.symbolic.Diagrams;
import dev.plover.script.symbolic.StateSets;
import dev.plover.script.symbolic.Transition;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The regions that a search over sets of states has reached, and the ways that led to them. */
final class RegionGraph {
  private final Rules rules;
  private final Game game;
  private final Relevance relevance;
  private final Reversibility reversibility;
  private final State origin;
  private final StateSets sets;
  private final Diagrams diagrams;
  private final BitSet holdable;
  private final Map<Integer, Region> regions = new LinkedHashMap<>();

  RegionGraph(
      Rules rules,
      Relevance relevance,
      Reversibility reversibility,
      State origin,
      Diagrams diagrams) {
    this.rules = rules;
    this.game = rules.game();
    this.relevance = relevance;
    this.reversibility = reversibility;
    this.origin = origin;
    this.diagrams = diagrams;
    sets =
        new StateSets(game, diagrams, origin, VariableOrder.of(game, relevance, origin.layout()));
    holdable = game.holdableItems();
  }

  /** Reaches the origin. */
  void start() {
    regionOf(origin.room()).grow(diagrams, sets.of(origin), null, Diagrams.EMPTY);
  }

  /** Returns the regions in the order that they were reached. */
  Collection<Region> regions() {
    return regions.values();
  }

  /** Returns one of the sets of a room's region, which is empty if nothing has reached it. */
  int statesOf(int room, ToIntFunction<Region> which) {
    Region region = regions.get(reversibility.regionOf(room));
    return region == null ? Diagrams.EMPTY : which.applyAsInt(region);
  }

  List<Transition> transitions(Predicate<Transition> wanted) {
    diagrams.nodes().spend(regions.size());
    return regions.values().stream()
        .flatMap(region -> region.steps.stream())
        .filter(wanted)
        .toList();
  }

  /** Returns a room's region, and builds it when it is first reached. */
  Region regionOf(int room) {
    int first = reversibility.regionOf(room);
    Region region = regions.get(first);
    if (region == null) {
      region = new Region();
      diagrams.nodes().spend(game.rooms().size());
      for (RoomRule member : game.rooms()) {
        if (reversibility.regionOf(member.id()) == first) {
          addSteps(member, region, member.id() == first);
        }
      }
      regions.put(first, region);
    }
    return region;
  }

  private void addSteps(RoomRule room, Region region, boolean takesFreeDrops) {
    region.rooms++;
    diagrams.nodes().spend(game.uses().size());
    for (Use use : game.uses()) {
      if (relevance.matters(use) && mayBeOffered(use, room.id(), takesFreeDrops)) {
        region.steps.add(Transition.of(rules, sets, room.id(), Step.of(use)));
      }
    }
    for (Door door : room.doors()) {
      boolean within =
          reversibility.isFree(door)
              && door.target() != room.id()
              && reversibility.regionOf(door.target()) == reversibility.regionOf(room.id());
      if (!within) {
        region.steps.add(Transition.of(rules, sets, room.id(), Step.of(door.way())));
      }
    }
  }

  private boolean mayBeOffered(Use use, int room, boolean takesFreeDrops) {
    if (!use.hasItem()) {
      return use.room() == Use.NONE || use.room() == room;
    } else if (use.kind() == Use.Kind.DROP) {
      return takesFreeDrops || !reversibility.isFreeDrop(use);
    }
    ItemRule item = game.item(use.item());
    Use drop = item.use(Use.Kind.DROP);
    boolean mayLie =
        item.homes().contains(room)
            || origin.droppedIn(item.id()) == room
            || relevance.isPut(item.id())
            || (drop != null && mayBeOffered(drop, room, takesFreeDrops));
    return mayLie
        || (rules.offersInHand(use) && (holdable.get(item.id()) || origin.holds(item.id())));
  }

  /** Returns a way from the origin to one of the states, and then the step. */
  Route routeThrough(Transition last, int states) {
    Deque<Transition> steps = new ArrayDeque<>();
    int wanted = states;
    State state = origin;
    for (Transition step = last; step != null; ) {
      steps.push(step);
      int room = step.room();
      Region.Growth growth = earliest(regionOf(room), wanted);
      state = sets.pick(diagrams.and(wanted, growth.reached()), room, state);
      step = growth.cause();
      if (step != null) {
        int single = sets.of(state);
        int region = reversibility.regionOf(room);
        wanted =
            diagrams.and(
                growth.source(),
                step.preimage(
                    outcome ->
                        outcome != Transition.WON && reversibility.regionOf(outcome) == region
                            ? single
                            : Diagrams.EMPTY));
      }
    }
    IntList path = new IntList();
    State replayed = origin.copy();
    for (Transition step : steps) {
      reversibility.appendWalk(replayed.room(), step.room(), path);
      replayed.enter(step.room());
      rules.play(replayed, step.step(), RuleListener.NONE);
      path.add(step.step());
    }
    return RouteShortener.shorten(rules, origin, new Route(path.toArray()));
  }

  /** Returns the first growth that took in any of the states, by binary search. */
  private Region.Growth earliest(Region region, int states) {
    int low = 0;
    int high = region.growths.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (diagrams.and(region.growths.get(middle).reached(), states) != Diagrams.EMPTY) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return region.growths.get(low);
  }
}
