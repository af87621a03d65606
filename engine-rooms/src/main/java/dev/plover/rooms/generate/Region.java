package dev.plover.rooms.generate;

import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.Rules;

/**
 * Consecutive rooms, more of them than the minimum of links, that are linked at random among
 * themselves. A ring through all of them, in each room's first two slots, keeps them connected.
 */
final class Region {
  private static final int RING_SLOTS = 2;

  /** A swap scans two rooms' links, so swapping them all would be quadratic in a dense graph. */
  private static final int SWAPS_PER_ROOM = 8;

  private final LinkTable links;
  private final Rules rules;
  private final SeededRandom random;
  private final int first;
  private final int size;

  Region(LinkTable links, Rules rules, SeededRandom random, int first, int size) {
    this.links = links;
    this.rules = rules;
    this.random = random;
    this.first = first;
    this.size = size;
  }

  /**
   * Gives every room the minimum of links. If that number and the size are both odd, the room in
   * the middle gets one more.
   */
  void weave() {
    linkEvenly();
    int swappedSlots = Math.min(rules.minLinks(), RING_SLOTS + SWAPS_PER_ROOM);
    for (int slot = RING_SLOTS; slot < swappedSlots; slot++) {
      for (int room = first; room < first + size; room++) {
        if (links.get(room, slot) > room) {
          swapWithAny(room, slot);
        }
      }
    }
  }

  /** Adds random links, to bring the average room towards the middle of the range. */
  void addSpareLinks() {
    addSpareLinksExcept(first, first);
  }

  /** Does as {@link #addSpareLinks}, but keeps two rooms from being linked to each other. */
  void addSpareLinksExcept(int one, int other) {
    for (int tries = spareLinkTries(rules, size); tries > 0; tries--) {
      int a = anyRoomFrom(0);
      int b = anyRoomFrom(0);
      if (!(a == one && b == other) && !(a == other && b == one)) {
        links.linkIfAllowed(a, b);
      }
    }
  }

  /** A link counts at both its ends, so a quarter of the range for each room fills half of it. */
  static int spareLinkTries(Rules rules, int rooms) {
    return (rooms * (rules.maxLinks() - rules.minLinks()) + 3) / 4;
  }

  /** Returns a random room other than the first {@code skipped}. */
  int anyRoomFrom(int skipped) {
    return first + skipped + random.nextInt(size - skipped);
  }

  /** Builds a Harary graph: links to the nearest rooms round the ring, and an odd one across it. */
  private void linkEvenly() {
    for (int step = 1; step <= rules.minLinks() / 2; step++) {
      for (int i = 0; i < size; i++) {
        links.append(first + i, first + (i + step < size ? i + step : i + step - size));
        links.append(first + i, first + (i >= step ? i - step : i - step + size));
      }
    }
    if (rules.minLinks() % 2 == 1) {
      for (int i = 0; i < size - size / 2; i++) {
        links.link(first + i, first + i + size / 2);
      }
    }
  }

  /** Turns the links a-b and c-d into a-c and b-d, which leaves every room its number of links. */
  private void swapWithAny(int a, int slot) {
    int b = links.get(a, slot);
    int c = anyRoomFrom(0);
    int d = links.get(c, slot);
    if (a != c && b != d && !links.linked(a, c) && !links.linked(b, d)) {
      links.set(a, slot, c);
      links.set(c, slot, a);
      links.redirect(b, a, d);
      links.redirect(d, c, b);
    }
  }
}
