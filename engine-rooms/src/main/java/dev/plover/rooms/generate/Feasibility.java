package dev.plover.rooms.generate;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.rooms.graph.GraphRules;

/** Decides exactly which settings some graph meets. The generators meet all of those. */
final class Feasibility {
  /** The limit on rooms times links, under which a graph fits a heap of 512 MB. */
  static final int CONNECTION_LIMIT = 60_000_000;

  private Feasibility() {}

  /** Throws {@link IllegalArgumentException} with the reason if the settings cannot be met. */
  static void require(GraphRules rules, int distance) {
    int rooms = rules.rooms();
    int links = rules.minLinks();
    if (links >= rooms) {
      throw impossible(rules, "a room can link only to the other " + (rooms - 1));
    }
    if (rules.maxLinks() == 1 && rooms > 2) {
      throw impossible(rules, "they would fall into separate pairs; allow 2 links");
    }
    if (rules.hasExactLinks() && links % 2 == 1 && rooms % 2 == 1) {
      throw impossible(
          rules,
          "every link has two ends, but an odd count of rooms with an odd number each makes an odd"
              + " total; change the count or allow a range");
    }
    if (rooms < fewestRooms(rules, distance)) {
      throw new IllegalArgumentException(
          "a distance of "
              + distance
              + " is impossible: in "
              + describe(rules)
              + ", the end is at most "
              + greatestDistance(rules)
              + " from the start"
              + remedy(rules, distance));
    }
    checkArgument(
        (long) rooms * links <= CONNECTION_LIMIT,
        "%s are over the limit of 60 million connections",
        describe(rules));
  }

  /** Does as {@link #require} for rooms on a grid, where every cycle has an even length. */
  static void requireOnGrid(GraphRules rules, int distance) {
    int rooms = rules.rooms();
    int greatest = rooms - 1;
    if (rules.minLinks() > 2) {
      throw impossible(
          rules, "on a grid, a room in a corner has only 2 neighbors; allow 1 or 2 links");
    } else if (rules.maxLinks() == 1 && rooms > 2) {
      throw impossible(rules, "they would fall into separate pairs; allow 2 links");
    } else if (rules.minLinks() == 2) {
      // The smallest odd level without a dead end is two squares that share a corner room.
      boolean oddFits = rooms >= 9 ? rules.maxLinks() >= 3 : rooms == 7 && rules.maxLinks() >= 4;
      if (rooms < 4 || (rooms % 2 == 1 && !oddFits)) {
        throw impossible(
            rules, "on a grid, one of them would be a dead end; change the count or allow 1 link");
      }
      // The start and the end each have a second neighbor, which no shortest route enters.
      greatest = rules.maxLinks() == 2 ? rooms / 2 : Math.max(2, rooms - 3);
    }
    checkArgument(
        distance <= greatest,
        "a distance of %s is impossible: in %s on a grid, the end is at most %s from the start",
        distance,
        describe(rules),
        greatest);
  }

  /**
   * Returns the fewest rooms that can hold two rooms this far apart.
   *
   * <p>Rooms three steps apart on a shortest path share no neighbor, so the start, the end and
   * every third room between each claim {@code minLinks + 1} rooms. One or two steps left over cost
   * a room each.
   */
  private static long fewestRooms(GraphRules rules, int distance) {
    long links = rules.minLinks();
    if (links == 1) {
      return distance + 1L;
    }
    if (rules.maxLinks() == 2) {
      return Math.max(3, 2L * distance);
    }
    long rooms = distance < 3 ? links + distance : (links + 1) * (distance / 3 + 1) + distance % 3;
    if (!rules.hasExactLinks()) {
      return rooms;
    }
    if (links % 2 == 1) {
      return rooms + rooms % 2;
    }
    // Two steps left over at a room each need a link that alone joins two parts of the graph, and
    // there is no such link where every room has an even number.
    return distance > 3 && distance % 3 == 2 ? rooms + 1 : rooms;
  }

  private static int greatestDistance(GraphRules rules) {
    int possible = 1;
    int impossible = rules.rooms();
    while (impossible - possible > 1) {
      int middle = (possible + impossible) >>> 1;
      if (fewestRooms(rules, middle) <= rules.rooms()) {
        possible = middle;
      } else {
        impossible = middle;
      }
    }
    return possible;
  }

  private static String remedy(GraphRules rules, int distance) {
    return rules.maxLinks() == 1 ? "" : "; it takes " + fewestRooms(rules, distance) + " rooms";
  }

  private static IllegalArgumentException impossible(GraphRules rules, String reason) {
    return new IllegalArgumentException(describe(rules) + " are impossible: " + reason);
  }

  private static String describe(GraphRules rules) {
    String links = rules.maxLinks() == 1 ? " link each" : " links each";
    return rules.rooms() + " rooms with " + rules.linkRange() + links;
  }
}
