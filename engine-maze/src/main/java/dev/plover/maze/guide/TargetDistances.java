package dev.plover.maze.guide;

import dev.plover.api.support.IntList;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The distances to the nearest target on a map that gains walls, by Path-Adaptive A*.
 *
 * <p>One breadth-first search numbers every cell. A new wall can only make a number too low, so the
 * numbers then serve as the heuristic of A*, and each search raises those that it finds wanting. A
 * search ends where it joins the last route found. It takes O(n) time for n cells at worst, but as
 * a rule it visits only the cells around the new wall and one line of cells beyond it.
 */
final class TargetDistances {
  static final int UNREACHABLE = Integer.MAX_VALUE;

  private final MutableLayout map;

  /** A lower bound on each cell's distance. Those of open neighbors differ by one at most. */
  private final int[] estimates;

  /** A shortest route, from a target outward, so that a cell's index is its distance. */
  private final IntList route = new IntList();

  /** The steps from the origin of the present search to each cell that it has reached. */
  private final int[] steps;

  private final IntList reached = new IntList();

  /** A bucket queue by steps plus estimate. A step adds 0, 1 or 2 to that, so three will do. */
  private final IntList[] buckets = {new IntList(), new IntList(), new IntList()};

  TargetDistances(MutableLayout map) {
    this.map = map;
    estimates = new int[map.size().cells()];
    steps = new int[estimates.length];
    Arrays.fill(steps, UNREACHABLE);
  }

  /** Numbers every cell afresh. */
  void flood(BitSet targets) {
    route.clear();
    Arrays.fill(estimates, UNREACHABLE);
    IntList queue = new IntList();
    targets.stream().forEach(target -> estimates[target] = 0);
    targets.stream().forEach(queue::add);
    for (int next = 0; next < queue.size(); next++) {
      int cell = queue.get(next);
      for (int exits = map.exits(cell); exits != 0; exits &= exits - 1) {
        int neighbor = firstNeighbor(cell, exits);
        if (estimates[neighbor] == UNREACHABLE) {
          estimates[neighbor] = estimates[cell] + 1;
          queue.add(neighbor);
        }
      }
    }
  }

  /** Takes note of a new wall between a cell and a neighbor that was nearer to the targets. */
  void blockedAt(int cell) {
    truncateRoute(estimates[cell]);
  }

  /** Returns a cell's distance, or {@link #UNREACHABLE}. */
  int of(int cell) {
    return isWithin(cell, estimates.length) ? estimates[cell] : UNREACHABLE;
  }

  /** Returns whether a cell is at most so many steps from a target. */
  boolean isWithin(int origin, int limit) {
    if (estimates[origin] > limit) {
      return false;
    }
    reach(origin, 0);
    int cost = estimates[origin];
    int found = expand(cost);
    while (found < 0 && cost < limit && !isQueueEmpty()) {
      found = expand(++cost);
    }
    // The origin is at least this far away, so a cell some steps from it is at least the rest.
    int distance = found < 0 ? cost + 1 : cost;
    for (int i = 0; i < reached.size(); i++) {
      int cell = reached.get(i);
      estimates[cell] = Math.max(estimates[cell], distance - steps[cell]);
    }
    if (found >= 0) {
      rerouteFrom(found);
    }
    while (!reached.isEmpty()) {
      steps[reached.removeLast()] = UNREACHABLE;
    }
    for (IntList bucket : buckets) {
      bucket.clear();
    }
    return found >= 0;
  }

  /** Expands the cells of one cost, depth first. Returns one whose estimate is exact, or -1. */
  private int expand(int cost) {
    IntList bucket = buckets[cost % buckets.length];
    while (!bucket.isEmpty()) {
      int cell = bucket.removeLast();
      if (steps[cell] + estimates[cell] != cost) {
        continue; // It was queued again by a shorter way.
      }
      if (isExact(cell)) {
        return cell;
      }
      for (int exits = map.exits(cell); exits != 0; exits &= exits - 1) {
        int neighbor = firstNeighbor(cell, exits);
        if (steps[cell] + 1 < steps[neighbor]) {
          reach(neighbor, steps[cell] + 1);
        }
      }
    }
    return -1;
  }

  private void reach(int cell, int stepsFromOrigin) {
    if (steps[cell] == UNREACHABLE) {
      reached.add(cell);
    }
    steps[cell] = stepsFromOrigin;
    buckets[(stepsFromOrigin + estimates[cell]) % buckets.length].add(cell);
  }

  private boolean isQueueEmpty() {
    return buckets[0].isEmpty() && buckets[1].isEmpty() && buckets[2].isEmpty();
  }

  private boolean isExact(int cell) {
    int estimate = estimates[cell];
    return estimate == 0 || (estimate < route.size() && route.get(estimate) == cell);
  }

  /** Replaces the route beyond the cell where the search joined it with the way that it came. */
  private void rerouteFrom(int junction) {
    truncateRoute(estimates[junction]);
    route.add(junction);
    for (int cell = junction; steps[cell] > 0; route.add(cell)) {
      int exits = map.exits(cell);
      while (steps[firstNeighbor(cell, exits)] != steps[cell] - 1) {
        exits &= exits - 1;
      }
      cell = firstNeighbor(cell, exits);
    }
  }

  private void truncateRoute(int length) {
    while (route.size() > length) {
      route.removeLast();
    }
  }

  /** Returns the neighbor on the first of a set of {@link Sides}. */
  private int firstNeighbor(int cell, int sides) {
    return map.size().neighbor(cell, Integer.numberOfTrailingZeros(sides));
  }
}
