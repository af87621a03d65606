package dev.plover.script.check;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The regions that wait for work. Of those, the one that was ever added first goes first. */
final class RegionWorklist {
  private final Map<Region, Integer> ranks = new HashMap<>();
  private final TreeMap<Integer, Region> waiting = new TreeMap<>();

  void add(Region region) {
    ranks.putIfAbsent(region, ranks.size());
    waiting.put(requireNonNull(ranks.get(region)), region);
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  Region remove() {
    return waiting.pollFirstEntry().getValue();
  }
}
