package dev.plover.script.generate;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/**
 * Where a level can be locked, found in O(rooms + links) time where no room has many links.
 *
 * <p>A lock goes on a link of a spanning tree, and is named by the room below that link. The tree
 * takes two-way links first and never passes the goal for them, so that whoever fetches a key can
 * walk back with it. Its rooms are put in depth-first order with the branch to the goal always
 * last. Locks are opened in that order, so each key can lie behind the lock before its own.
 */
final class LockSites {
  private static final int NONE = -1;

  private final Level level;
  private final int[] parents;

  /** The rooms that can be reached and left by two-way links, without passing the goal. */
  private final BitSet twoWayRegion = new BitSet();

  /** The rooms between the start and the goal in the tree, both included. */
  private final BitSet mainRoute = new BitSet();

  private final int[] preorder;
  private final int[] ranks;
  private final int[] subtreeSizes;

  LockSites(Level level) {
    this.level = level;
    parents = new int[level.size()];
    preorder = new int[level.size()];
    ranks = new int[level.size()];
    subtreeSizes = new int[level.size()];
    IntList discovered = growTree();
    for (int room = level.goal(); room != NONE; room = parents[room]) {
      mainRoute.set(room);
    }
    number(discovered.toArray());
  }

  private IntList growTree() {
    Arrays.fill(parents, NONE);
    IntList discovered = new IntList();
    discovered.add(0);
    if (level.goal() != 0) {
      spread(discovered, (from, to) -> to != level.goal() && level.targets(to).contains(from));
      Arrays.stream(discovered.toArray()).forEach(twoWayRegion::set);
    }
    spread(discovered, (from, to) -> true);
    return discovered;
  }

  /** Breadth-first search from all the rooms discovered so far. */
  private void spread(IntList discovered, BiPredicate<Integer, Integer> mayFollow) {
    for (int next = 0; next < discovered.size(); next++) {
      Interrupts.check();
      int room = discovered.get(next);
      for (int target : level.targets(room)) {
        if (target != 0 && parents[target] == NONE && mayFollow.test(room, target)) {
          parents[target] = room;
          discovered.add(target);
        }
      }
    }
  }

  /** Takes the rooms with each after its parent, and gives each subtree a range of ranks. */
  private void number(int[] topDown) {
    Arrays.fill(subtreeSizes, 1);
    for (int i = topDown.length - 1; i > 0; i--) {
      subtreeSizes[parents[topDown[i]]] += subtreeSizes[topDown[i]];
    }
    int[] ranksGiven = new int[topDown.length];
    for (int i = 1; i < topDown.length; i++) {
      int room = topDown[i];
      int parent = parents[room];
      if (mainRoute.get(room)) {
        ranks[room] = ranks[parent] + subtreeSizes[parent] - subtreeSizes[room];
      } else {
        ranks[room] = ranks[parent] + 1 + ranksGiven[parent];
        ranksGiven[parent] += subtreeSizes[room];
      }
      preorder[ranks[room]] = room;
    }
  }

  /** Returns every site, in the order of opening. The last is on the main route. */
  List<Integer> all() {
    return sites(room -> true);
  }

  /** Returns the sites where a lock takes just one door, as {@link #all} does. */
  List<Integer> singleDoors() {
    return sites(bridges()::get);
  }

  private List<Integer> sites(IntPredicate suits) {
    List<Integer> sites = new ArrayList<>();
    int usable = 0;
    for (int rank = 1; rank < preorder.length; rank++) {
      int room = preorder[rank];
      if (twoWayRegion.get(parents[room])
          && (twoWayRegion.get(room) || mainRoute.get(room))
          && suits.test(room)) {
        sites.add(room);
        // A lock after the last one before the goal would guard nothing that is needed.
        usable = mainRoute.get(room) ? sites.size() : usable;
      }
    }
    return sites.subList(0, usable);
  }

  /** Tarjan's test (1974): a tree link is a bridge if no other link leaves the subtree below it. */
  private BitSet bridges() {
    int[] lowest = ranks.clone();
    int[] highest = ranks.clone();
    for (int room = 0; room < level.size(); room++) {
      Interrupts.check();
      for (int target : level.targets(room)) {
        if (parents[room] != target && parents[target] != room) {
          widen(lowest, highest, room, ranks[target], ranks[target]);
          widen(lowest, highest, target, ranks[room], ranks[room]);
        }
      }
    }
    BitSet bridges = new BitSet();
    for (int rank = preorder.length - 1; rank > 0; rank--) {
      int room = preorder[rank];
      bridges.set(room, lowest[room] == rank && highest[room] < rank + subtreeSizes[room]);
      widen(lowest, highest, parents[room], lowest[room], highest[room]);
    }
    return bridges;
  }

  private static void widen(int[] lowest, int[] highest, int room, int low, int high) {
    lowest[room] = Math.min(lowest[room], low);
    highest[room] = Math.max(highest[room], high);
  }

  /**
   * Takes one of the sites from each equal share of them: on the main route if it can, and
   * otherwise before the largest side branch.
   */
  BitSet choose(List<Integer> sites, int locks, SeededRandom random) {
    BitSet chosen = new BitSet();
    for (long lock = 0; lock < locks; lock++) {
      List<Integer> share =
          sites.subList(
              (int) (lock * sites.size() / locks), (int) ((lock + 1) * sites.size() / locks));
      List<Integer> onRoute = share.stream().filter(mainRoute::get).toList();
      chosen.set(
          onRoute.isEmpty()
              ? Collections.max(share, Comparator.comparingInt(room -> subtreeSizes[room]))
              : onRoute.get(onRoute.size() - 1 - random.nextInt((onRoute.size() + 1) / 2)));
    }
    return chosen;
  }

  /** Returns each room's zone. All that lies past the goal or a one-way link is in the last. */
  int[] zones(BitSet locked) {
    int[] zones = new int[level.size()];
    int opened = 0;
    int last = locked.cardinality();
    for (int rank = 1; rank < preorder.length; rank++) {
      int room = preorder[rank];
      if (!twoWayRegion.get(room)) {
        zones[room] = last;
      } else {
        zones[room] = locked.get(room) ? ++opened : zones[parents[room]];
      }
    }
    return zones;
  }

  /** Returns whether a room is at the tip of a branch, where a key is worth the walk. */
  boolean isOutOfTheWay(int room) {
    return subtreeSizes[room] == 1;
  }
}
