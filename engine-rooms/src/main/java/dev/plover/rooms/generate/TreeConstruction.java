package dev.plover.rooms.generate;

import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.GraphRules;

/**
 * The construction for settings that allow dead ends, in O(links) time: a corridor as long as the
 * distance, a random tree grown from it, and spare links that bring no room nearer to the start.
 */
final class TreeConstruction {
  private TreeConstruction() {}

  static Endpoints grow(LinkTable links, GraphRules rules, int distance, SeededRandom random) {
    int rooms = rules.rooms();
    int[] depth = new int[rooms];
    for (int room = 1; room < rooms; room++) {
      Interrupts.check();
      int parent = room <= distance ? room - 1 : random.nextInt(room);
      if (links.isFull(parent)) {
        // The newest room has only one link so far.
        parent = room - 1;
      }
      links.link(parent, room);
      depth[room] = depth[parent] + 1;
    }
    // The tree has used up one of the links in the range already.
    for (int tries = Region.spareLinkTries(rules, rooms) / 2; tries > 0; tries--) {
      Interrupts.check();
      int a = random.nextInt(rooms);
      int b = random.nextInt(rooms);
      if (Math.abs(depth[a] - depth[b]) <= 1) {
        links.linkIfAllowed(a, b);
      }
    }
    int end = random.nextInt(rooms);
    while (depth[end] < distance) {
      end = (end + 1) % rooms;
    }
    return new Endpoints(0, end);
  }
}
