package dev.plover.rooms.generate;

import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.GraphRules;

/**
 * A range of rooms that are linked at random among themselves, in O(links) time: a Harary graph,
 * randomized by double edge swaps. The ring through all the rooms, in the first two slots of each,
 * is never swapped, and keeps them connected. There must be more rooms than the minimum of links.
 */
record Region(GraphRules rules, int first, int size) {
  private static final int RING_SLOTS = 2;

  /** A swap scans two rooms' links, so swapping them all would be quadratic in a dense graph. */
  private static final int SWAPPED_SLOTS = 16;

  /**
   * Gives every room the minimum of links. If that number and the size are both odd, the room in
   * the middle gets one more.
   */
  void linkMinimum(LinkTable links, SeededRandom random) {
    linkHarary(links);
    int min = rules.minLinks();
    // Each link is swapped from one end. The odd slot's links all begin in the first half.
    for (int slot = RING_SLOTS; slot < Math.min(min, RING_SLOTS + SWAPPED_SLOTS); slot += 2) {
      int owners = slot == min - 1 ? size / 2 : size;
      for (int room = first; room < first + owners; room++) {
        Interrupts.check();
        links.swapIfAllowed(room, anyRoomFrom(0, random), slot);
      }
    }
  }

  /** Adds random links, to bring the average room toward the middle of the range. */
  void addSpareLinks(LinkTable links, SeededRandom random) {
    addSpareLinksExcept(-1, -1, links, random);
  }

  /** Does as {@link #addSpareLinks}, but keeps two rooms from being linked to each other. */
  void addSpareLinksExcept(int one, int other, LinkTable links, SeededRandom random) {
    for (int tries = spareLinkTries(rules, size); tries > 0; tries--) {
      Interrupts.check();
      int a = anyRoomFrom(0, random);
      int b = anyRoomFrom(0, random);
      if (!(a == one && b == other) && !(a == other && b == one)) {
        links.linkIfAllowed(a, b);
      }
    }
  }

  /** A link counts at both its ends, so a quarter of the range for each room fills half of it. */
  static int spareLinkTries(GraphRules rules, int rooms) {
    return (rooms * (rules.maxLinks() - rules.minLinks()) + 2) / 4;
  }

  /** Returns a random room other than the first {@code skipped}. */
  int anyRoomFrom(int skipped, SeededRandom random) {
    return first + skipped + random.nextInt(size - skipped);
  }

  /** Builds a Harary graph: links to the nearest rooms round the ring, and an odd one across it. */
  private void linkHarary(LinkTable links) {
    for (int step = 1; step <= rules.minLinks() / 2; step++) {
      for (int i = 0; i < size; i++) {
        Interrupts.check();
        int ahead = i + step < size ? i + step : i + step - size;
        int behind = i >= step ? i - step : i - step + size;
        links.appendBoth(first + i, first + ahead, first + behind);
      }
    }
    if (rules.minLinks() % 2 == 1) {
      for (int i = 0; i < size - size / 2; i++) {
        Interrupts.check();
        links.link(first + i, first + i + size / 2);
      }
    }
  }
}
