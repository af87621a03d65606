package dev.plover.rooms.graph;

import static com.google.common.base.Preconditions.checkArgument;

/** How many rooms a graph has and how many links each of them, for generating and for checking. */
public record GraphRules(int rooms, int minLinks, int maxLinks) {
  public static final int ROOM_LIMIT = 10_000_000;
  public static final GraphRules CLASSIC = new GraphRules(7, 3, 6);

  /** The neighbors that a square has. */
  public static final int GRID_LINKS = 4;

  public GraphRules {
    checkArgument(rooms >= 2, "a start and an end take at least 2 rooms, but got %s", rooms);
    checkArgument(rooms <= ROOM_LIMIT, "%s rooms are over the limit of 10 million", rooms);
    checkArgument(
        minLinks >= 1,
        "a room needs at least 1 link to be reached, but the minimum is %s",
        minLinks);
    checkArgument(
        minLinks <= maxLinks,
        "the minimum of %s links is above the maximum of %s",
        minLinks,
        maxLinks);
  }

  public GraphRules withRooms(int count) {
    return new GraphRules(count, minLinks, maxLinks);
  }

  public GraphRules withLinks(int min, int max) {
    return new GraphRules(rooms, min, max);
  }

  /** Returns these rules with the links that a grid has by default. */
  public GraphRules withGridLinks() {
    return withLinks(1, GRID_LINKS);
  }

  public boolean hasExactLinks() {
    return minLinks == maxLinks;
  }

  /** Returns "3 to 6" or "exactly 3". */
  public String linkRange() {
    return hasExactLinks() ? "exactly " + minLinks : minLinks + " to " + maxLinks;
  }
}
