package dev.plover.rooms.generate;

import static dev.plover.rooms.generate.LinkTable.OPEN;

import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.GraphRules;

/**
 * The construction for a distance of three or more, in O(links) time: a chain of {@link Region}s of
 * random sizes, with the start in the first and the end in the last.
 *
 * <p>A region in the middle is entered and left at rooms whose ring link was cut, so getting in and
 * crossing it takes three steps. The first region takes one step to cross, and the last two to get
 * into and cross. Either takes one more if its way out is through a <em>porch</em>: an extra room,
 * outside the ring, that the start or end has no link to.
 */
final class ChainConstruction {
  private final LinkTable links;
  private final GraphRules rules;
  private final SeededRandom random;
  private final int regions;
  private final boolean doubleDoors;
  private final int startPorches;
  private final int endPorches;

  /** Where each room has the same odd number of links, a ring must have an even number of rooms. */
  private final int growthStep;

  private int spareGrowth;
  private int regionsBuilt;
  private int nextRoom;

  /** The rooms with a slot open toward the next region. A single door uses only the left. */
  private record Door(int left, int right) {}

  private record EndRegion(int farRoom, Door door) {}

  ChainConstruction(LinkTable links, GraphRules rules, int distance, SeededRandom random) {
    this.links = links;
    this.rules = rules;
    this.random = random;
    boolean exactlyOdd = rules.hasExactLinks() && rules.minLinks() % 2 == 1;
    regions = distance / 3 + 1;
    // With no link to spare in any room, parity allows one link between regions only if the number
    // is odd and both ends have a porch.
    int extraSteps = exactlyOdd && distance % 3 > 0 ? 2 : distance % 3;
    doubleDoors = rules.hasExactLinks() && !(exactlyOdd && extraSteps == 2);
    startPorches = extraSteps == 2 ? doorWidth() : 0;
    endPorches = extraSteps > 0 ? 1 : 0;
    growthStep = exactlyOdd ? 2 : 1;
    int needed = regions * (rules.minLinks() + 1) + startPorches + endPorches;
    spareGrowth = (rules.rooms() - needed) / growthStep;
  }

  Endpoints build() {
    EndRegion start = buildEndRegion(startPorches);
    Door exit = start.door();
    while (regionsBuilt < regions - 1) {
      exit = buildMiddle(exit);
    }
    EndRegion end = buildEndRegion(endPorches);
    join(exit, end.door());
    return new Endpoints(start.farRoom(), end.farRoom());
  }

  /** Builds a region behind a door, and returns its way out. */
  private Door buildMiddle(Door previous) {
    Region region = addRegion();
    int first = region.first();
    int entrance = first + 1;
    links.cut(entrance, first);
    if (doubleDoors) {
      links.cut(entrance, first + 2);
    }
    join(previous, new Door(entrance, entrance));
    region.addSpareLinksExcept(entrance, first, links, random);
    return new Door(first, first + 2);
  }

  private EndRegion buildEndRegion(int porches) {
    Region region = addRegion();
    EndRegion endRegion = porches == 0 ? openDirectly(region) : openThroughPorches(region, porches);
    region.addSpareLinks(links, random);
    return endRegion;
  }

  private EndRegion openDirectly(Region region) {
    int first = region.first();
    if (doubleDoors) {
      links.cut(first, first + 1);
    } else {
      links.append(first, OPEN);
    }
    return new EndRegion(region.anyRoomFrom(doorWidth(), random), new Door(first, first + 1));
  }

  /**
   * A porch gets its links by being spliced into ring links, which changes no other room's count.
   */
  private EndRegion openThroughPorches(Region region, int porches) {
    Door door = new Door(nextRoom, nextRoom + porches - 1);
    nextRoom += porches;
    links.append(door.left(), OPEN);
    if (doubleDoors) {
      links.append(door.right(), OPEN);
    }
    if (porches == 2) {
      links.link(door.left(), door.right());
    }
    int splices = (rules.minLinks() - links.count(door.left()) + 1) / 2;
    for (int porch = 0; porch < porches; porch++) {
      for (int i = 0; i < splices; i++) {
        int room = region.first() + 2 * i + porch;
        links.splice(room, room + 1, door.left() + porch);
      }
    }
    return new EndRegion(region.anyRoomFrom(2 * splices + porches - 1, random), door);
  }

  private Region addRegion() {
    int size = rules.minLinks() + 1 + growthStep * takeGrowth();
    Region region = new Region(rules, nextRoom, size);
    region.linkMinimum(links, random);
    nextRoom += size;
    regionsBuilt++;
    return region;
  }

  /**
   * Takes between nothing and twice a fair share of what is spare; the last region takes it all.
   */
  private int takeGrowth() {
    int left = regions - regionsBuilt;
    int twiceFair = (2 * spareGrowth + random.nextInt(left)) / left;
    int growth = left == 1 ? spareGrowth : random.nextInt(twiceFair + 1);
    spareGrowth -= growth;
    return growth;
  }

  private void join(Door exit, Door entrance) {
    links.join(exit.left(), entrance.left());
    if (doubleDoors) {
      links.join(exit.right(), entrance.right());
    }
  }

  private int doorWidth() {
    return doubleDoors ? 2 : 1;
  }
}
