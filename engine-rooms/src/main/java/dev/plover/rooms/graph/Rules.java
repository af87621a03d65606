package dev.plover.rooms.graph;

/** How many rooms a graph has and how many links each of them, for generating and for checking. */
public record Rules(int rooms, int minLinks, int maxLinks) {
  public static final int ROOM_LIMIT = 10_000_000;
  public static final Rules CLASSIC = new Rules(7, 3, 6);

  public Rules {
    if (rooms < 2) {
      throw new IllegalArgumentException(
          "a start and an end take at least 2 rooms, but got " + rooms);
    }
    if (rooms > ROOM_LIMIT) {
      throw new IllegalArgumentException(rooms + " rooms are over the limit of 10 million");
    }
    if (minLinks < 1) {
      throw new IllegalArgumentException(
          "a room needs at least 1 link to be reached, but the minimum is " + minLinks);
    }
    if (maxLinks < minLinks) {
      throw new IllegalArgumentException(
          "the minimum of " + minLinks + " links is above the maximum of " + maxLinks);
    }
  }

  public Rules withRooms(int count) {
    return new Rules(count, minLinks, maxLinks);
  }

  public Rules withLinks(int min, int max) {
    return new Rules(rooms, min, max);
  }

  public boolean hasExactLinks() {
    return minLinks == maxLinks;
  }

  /** Returns "3 to 6" or "exactly 3". */
  public String linkRange() {
    return hasExactLinks() ? "exactly " + minLinks : minLinks + " to " + maxLinks;
  }
}
