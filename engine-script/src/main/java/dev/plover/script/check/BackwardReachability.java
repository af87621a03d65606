package dev.plover.script.check;

import dev.plover.script.symbolic.Diagrams;
import dev.plover.script.symbolic.Transition;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds which of each {@link Region}'s reached states can be won: the least fixed point of
 * preimages of the wins. It finishes with the fetching of one item before the next, to keep the
 * diagrams small.
 */
final class BackwardReachability {
  private final RegionGraph graph;
  private final Diagrams diagrams;
  private final Predicate<Transition> isFetch;
  private final Predicate<Transition> isPointlessDrop;

  BackwardReachability(
      RegionGraph graph,
      Diagrams diagrams,
      Predicate<Transition> isFetch,
      Predicate<Transition> isPointlessDrop) {
    this.graph = graph;
    this.diagrams = diagrams;
    this.isFetch = isFetch;
    this.isPointlessDrop = isPointlessDrop;
  }

  /**
   * Updates every region. No win needs a pointless drop, so the result is exact for the states
   * reached so far.
   */
  void run() {
    int mark = diagrams.nodes().mark();
    RegionWorklist pending = new RegionWorklist();
    graph.transitions(step -> !isFetch.test(step)).forEach(step -> pullBack(step, pending));
    close(pending, mark);
    List<Transition> fetches = graph.transitions(isFetch);
    Collection<List<Transition>> byItem =
        fetches.stream()
            .collect(Collectors.groupingBy(Transition::step, TreeMap::new, Collectors.toList()))
            .values();
    for (boolean grew = true; grew; ) {
      grew = false;
      for (List<Transition> ofItem : byItem) {
        ofItem.forEach(step -> pullBack(step, pending));
        grew |= !pending.isEmpty();
        close(pending, mark);
      }
    }
    keepWinnableSince(mark);
  }

  /** Frees the intermediate sets. Routes are rebuilt from the forward search's sets alone. */
  private void keepWinnableSince(int mark) {
    int[] kept = graph.regions().stream().mapToInt(region -> region.winnable).toArray();
    diagrams.nodes().collect(mark, kept);
    int index = 0;
    for (Region region : graph.regions()) {
      region.winnable = kept[index++];
    }
  }

  /** Pulls the winnable states of each pending region back through the steps that lead there. */
  private void close(RegionWorklist pending, int mark) {
    while (!pending.isEmpty()) {
      if (diagrams.nodes().isCrowdedSince(mark)) {
        keepWinnableSince(mark);
      }
      for (Transition step : pending.remove().entrances) {
        if (!isFetch.test(step)) {
          pullBack(step, pending);
        }
      }
    }
  }

  private void pullBack(Transition step, RegionWorklist grown) {
    Region region = graph.regionOf(step.room());
    if (region.winnable != region.reached && !isPointlessDrop.test(step)) {
      int from =
          step.preimage(
              outcome ->
                  outcome == Transition.WON
                      ? Diagrams.ALL
                      : graph.statesOf(outcome, each -> each.winnable));
      int winnable = diagrams.or(region.winnable, diagrams.and(from, region.reached));
      if (winnable != region.winnable) {
        region.winnable = winnable;
        grown.add(region);
      }
    }
  }
}
