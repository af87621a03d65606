package dev.plover.script.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import dev.plover.script.rules.Step;
import dev.plover.script.symbolic.Diagrams;
import dev.plover.script.symbolic.OutOfBudgetException;
import dev.plover.script.symbolic.StateSets;
import dev.plover.script.symbolic.Transition;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds wins and dead ends among sets of states: forward to all that can be reached, then backward
 * from the wins to all that can be won (symbolic model checking of {@code AG EF won}, with
 * chaining). Its cost follows the size of the diagrams, not the number of states.
 *
 * <p>Each {@link Region} has one set. Pointless drops are allowed one more at a time, so the
 * simplest ways to a dead end come first, and the search can stop once every step that is not known
 * to be safe has proved fatal.
 *
 * <p>The order of work decides whether the diagrams stay small. A set that is cut off after some
 * number of steps records every way to spend them, while a finished one is close to a product. So
 * each part is finished before the next begins, as in saturation (Ciardo and others, 2001): the
 * regions that were met first, and one item at a time being left in, or fetched from, any room.
 */
final class SymbolicSearch {
  private static final int INTS_PER_STATE = 6;
  private static final int WORK_PER_STATE = 80;

  /** The rounds that add one pointless drop each. The next adds any number. */
  private static final int SINGLE_DROP_ROUNDS = 3;

  private final Game game;
  private final Relevance relevance;
  private final Reversibility reversibility;

  private final Diagrams diagrams;
  private final RegionGraph graph;
  private final BackwardReachability backward;
  private final Map<List<Integer>, FatalStep> fatal = new LinkedHashMap<>();
  private final Map<Transition, Integer> lastSources = new HashMap<>();
  private @Nullable Boolean explored;
  private boolean exhausted;

  SymbolicSearch(
      Rules rules, Relevance relevance, Reversibility reversibility, State origin, int maxStates) {

    this.game = rules.game();
    this.relevance = relevance;
    this.reversibility = reversibility;

    diagrams = new Diagrams((long) INTS_PER_STATE * maxStates, (long) WORK_PER_STATE * maxStates);
    graph = new RegionGraph(rules, relevance, reversibility, origin, diagrams);
    backward = new BackwardReachability(graph, diagrams, this::isFetch, this::isPointlessDrop);
  }

  /** Returns whether a layout keeps few enough variables for this search. */
  static boolean fits(StateLayout layout) {
    return IntStream.range(0, layout.variables()).filter(layout::keeps).count()
        <= StateSets.MAX_VARIABLES;
  }

  /** Finds all that can be reached without a pointless drop, and returns whether that fitted. */
  boolean explore() {
    if (explored == null) {
      explored = false;
      try {
        graph.start();
        spreadForward(/* withPointlessDrops= */ false);
        explored = true;
      } catch (OutOfBudgetException e) {
        return false;
      }
    }
    return explored;
  }

  /** Returns a way to win, if there is one. {@link #explore} must have succeeded. */
  Optional<Route> wayToWin() {
    return diagrams
        .nodes()
        .withoutBudget(
            () -> {
              for (Transition step :
                  graph.transitions(each -> each.outcomes().contains(Transition.WON))) {
                int winning =
                    step.preimage(
                        outcome -> outcome == Transition.WON ? Diagrams.ALL : Diagrams.EMPTY);
                int from = diagrams.and(graph.regionOf(step.room()).reached, winning);
                if (from != Diagrams.EMPTY) {
                  return Optional.of(graph.routeThrough(step, from));
                }
              }
              return Optional.empty();
            });
  }

  FatalSteps fatalSteps() {
    if (!explore()) {
      return FatalSteps.UNKNOWN;
    }
    try {
      for (int round = 0; !exhausted; round++) {
        backward.run();
        if (findFatalSteps()) {
          break;
        }
        exhausted = !addDrops();
        if (!exhausted) {
          spreadForward(/* withPointlessDrops= */ round >= singleDropRounds());
        }
      }
      return new FatalSteps(List.copyOf(fatal.values()), true);
    } catch (OutOfBudgetException e) {
      return new FatalSteps(List.copyOf(fatal.values()), false);
    }
  }

  /** Only where most steps are known to be safe is there hope of stopping after a few drops. */
  private int singleDropRounds() {
    return reversibility.onlyGains() ? SINGLE_DROP_ROUNDS : 1;
  }

  /** Returns whether the search for fatal steps has reached every state. */
  boolean isExhausted() {
    return exhausted;
  }

  /** Returns how many states there are at least, as far as the search has come. */
  double states() {
    double states = 0;
    for (Region region : graph.regions()) {
      states += region.rooms * diagrams.size(region.reached);
    }
    return states;
  }

  private void spreadForward(boolean withPointlessDrops) {
    RegionWorklist pending = new RegionWorklist();
    graph.regions().forEach(pending::add);
    closeForward(pending);
    List<Use> drops = usesOf(Use.Kind.DROP);
    for (boolean grew = true; grew; ) {
      grew = false;
      for (Use drop : drops) {
        for (Transition step : graph.transitions(each -> each.step() == Step.of(drop))) {
          if (withPointlessDrops || !isPointlessDrop(step)) {
            take(step, graph.regionOf(step.room()).reached, pending);
          }
        }
        grew |= !pending.isEmpty();
        closeForward(pending);
      }
    }
  }

  /** Takes every step but a drop until nothing is new. */
  private void closeForward(RegionWorklist pending) {
    while (!pending.isEmpty()) {
      Region region = pending.remove();
      for (Transition step : region.steps) {
        if (!is(Use.Kind.DROP, step)) {
          take(step, region.reached, pending);
        }
      }
    }
  }

  /** Adds one pointless drop to every state, and returns whether that led to any new one. */
  private boolean addDrops() {
    RegionWorklist grown = new RegionWorklist();
    Map<Region, Integer> before = Maps.toMap(graph.regions(), region -> region.reached);
    for (Transition drop : graph.transitions(this::isPointlessDrop)) {
      take(drop, requireNonNull(before.get(graph.regionOf(drop.room()))), grown);
    }
    return !grown.isEmpty();
  }

  private void take(Transition step, int source, RegionWorklist grown) {
    Integer earlier = lastSources.put(step, source);
    if (earlier != null && earlier == source) {
      return;
    }
    step.image(
        source,
        (outcome, states) -> {
          if (outcome != Transition.WON) {
            Region target = graph.regionOf(outcome);
            target.entrances.add(step);
            if (target.grow(diagrams, states, step, source)) {
              grown.add(target);
            }
          }
        });
  }

  /** Returns whether a step picks up an item that may have been dropped anywhere. */
  private boolean isFetch(Transition step) {
    return is(Use.Kind.PICKUP, step)
        && game.item(Step.use(game, step.step()).item()).has(Use.Kind.DROP);
  }

  private boolean isPointlessDrop(Transition step) {
    return is(Use.Kind.DROP, step)
        && reversibility.isPointlessDrop(Step.use(game, step.step()), step.room());
  }

  private boolean is(Use.Kind kind, Transition step) {
    return !Step.isMove(step.step()) && Step.use(game, step.step()).kind() == kind;
  }

  private List<Use> usesOf(Use.Kind kind) {
    return game.uses().stream()
        .filter(use -> use.kind() == kind && relevance.matters(use))
        .toList();
  }

  /** Returns whether every outcome of every step is now known to be safe or fatal. */
  private boolean findFatalSteps() {
    boolean settled = true;
    for (Transition step :
        graph.transitions(each -> !reversibility.isSafe(each.room(), each.step()))) {
      for (int room : step.outcomes()) {
        // A refused step leaves the player as before, unless a block has a part in it.
        boolean idle =
            room == step.room() && Step.isMove(step.step()) && !relevance.isConditional();
        List<Integer> key = List.of(step.step(), room);
        if (room == Transition.WON || idle || fatal.containsKey(key)) {
          continue;
        }
        int dead = graph.statesOf(room, each -> diagrams.minus(each.reached, each.winnable));
        int doomed = step.preimage(outcome -> outcome == room ? dead : Diagrams.EMPTY);
        int from = diagrams.and(graph.regionOf(step.room()).winnable, doomed);
        if (from == Diagrams.EMPTY) {
          settled = false;
        } else {
          Supplier<Route> route =
              () -> diagrams.nodes().withoutBudget(() -> graph.routeThrough(step, from));
          fatal.put(key, new FatalStep(step.step(), room, route));
        }
      }
    }
    return settled;
  }
}
