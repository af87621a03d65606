package dev.plover.script.check;

import com.google.common.collect.Iterables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The result of a search for dead ends.
 *
 * @param steps nearest first, and each step once for each room in which it leaves the player
 * @param complete whether there are no others
 */
record FatalSteps(List<FatalStep> steps, boolean complete) {
  static final FatalSteps NONE = new FatalSteps(List.of(), true);
  static final FatalSteps UNKNOWN = new FatalSteps(List.of(), false);

  /** Fills in an unfinished result with what only another search found. */
  FatalSteps orIfIncomplete(FatalSteps other) {
    if (complete) {
      return this;
    }
    Map<List<Integer>, FatalStep> all = new LinkedHashMap<>();
    for (FatalStep each : Iterables.concat(steps, other.steps)) {
      all.putIfAbsent(List.of(each.step(), each.room()), each);
    }
    return new FatalSteps(List.copyOf(all.values()), false);
  }
}
