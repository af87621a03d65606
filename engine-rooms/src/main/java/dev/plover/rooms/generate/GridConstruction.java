package dev.plover.rooms.generate;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.rooms.graph.GraphRules;

/**
 * The construction on a grid, in O(rooms) time. It starts from a small figure that keeps every rule
 * and grows it at random points of its rim, as in Eden's model, by two moves that keep them too:
 *
 * <ul>
 *   <li>A <em>detour</em> leads a link through two new rooms beside it. It brings no two rooms
 *       closer, and gives none fewer links.
 *   <li>A <em>sprout</em> adds one room as a dead end.
 * </ul>
 *
 * <p>Growth cannot get stuck, since nothing lies beyond the outermost room or link.
 */
final class GridConstruction {
  /** The rooms that two squares add to the corridor that joins their corners. */
  private static final int SQUARES_ROOMS = 6;

  /** The steps across those squares. */
  private static final int SQUARES_STEPS = 4;

  private static final int LOOP_ODDS = 3;

  private final Plane plane;
  private final GraphRules rules;
  private final SeededRandom random;
  private final int along;
  private final int across;

  /** Links that may have space for a detour: twice a position, plus 1 for south or 0 for east. */
  private final IntList openLinks = new IntList();

  /** Rooms that may have space for a sprout. It is kept only if dead ends are allowed. */
  private final IntList openRooms = new IntList();

  GridConstruction(Plane plane, GraphRules rules, SeededRandom random) {
    this.plane = plane;
    this.rules = rules;
    this.random = random;
    along = random.nextInt(Plane.SIDES);
    across = Plane.turn(along, random.nextBoolean() ? 1 : -1);
  }

  /** Fills the plane, and returns the positions of the start and the end. */
  Endpoints build(int minDistance) {
    int rooms = rules.rooms();
    // A level is the better for a walk across it, even where none was asked for.
    int side = (int) Math.sqrt(rooms);
    int distance = Math.max(minDistance, side + random.nextInt(side + 1));
    if (rules.minLinks() == 1) {
      return tree(rules.maxLinks() <= 2 ? rooms - 1 : Math.min(distance, rooms - 1));
    }
    return rules.maxLinks() == 2 || rooms <= SQUARES_ROOMS
        ? ring(Math.min(distance, rooms / 2))
        : dumbbell(distance);
  }

  /** A winding corridor from the start to the end, with branches that loop only in themselves. */
  private Endpoints tree(int distance) {
    Endpoints ends = straightCorridor(distance);
    growDetours(distance + 1, /* keepSomeLinks= */ false);
    while (plane.rooms() < rules.rooms()) {
      Interrupts.check();
      sprout(random.nextInt(openRooms.size()));
    }
    return ends;
  }

  /** One loop through all the rooms. */
  private Endpoints ring(int distance) {
    addRoom(Plane.ORIGIN);
    addSquare(Plane.ORIGIN, along, across);
    growDetours(rules.rooms(), /* keepSomeLinks= */ false);
    int end = Plane.ORIGIN;
    for (int steps = 0, cameFrom = 0; steps < distance; steps++) {
      int side = Integer.numberOfTrailingZeros(plane.links(end) & ~cameFrom);
      end = Plane.step(end, side);
      cameFrom = 1 << Plane.opposite(side);
    }
    return new Endpoints(Plane.ORIGIN, end);
  }

  /** A square at each end of a corridor: the longest way that has no dead end. */
  private Endpoints dumbbell(int distance) {
    int longest = rules.rooms() - SQUARES_ROOMS - 1;
    int length = Math.min(longest, Math.max(1, distance - SQUARES_STEPS));
    length += (longest - length) % 2; // Detours add rooms in pairs.
    Endpoints corridor = straightCorridor(length);
    int corridorLinks = openLinks.size();
    int start = addSquare(corridor.start(), Plane.opposite(along), across);
    int end = addSquare(corridor.end(), along, length == 0 ? Plane.opposite(across) : across);
    // Only detours in the corridor are sure to add to the distance, so the squares' links wait.
    IntList waiting = new IntList();
    while (openLinks.size() > corridorLinks) {
      waiting.add(openLinks.removeLast());
    }
    growDetours(length + 1 + SQUARES_ROOMS, /* keepSomeLinks= */ false);
    while (!waiting.isEmpty()) {
      openLinks.add(waiting.removeLast());
    }
    growDetours(rules.rooms(), /* keepSomeLinks= */ true);
    return new Endpoints(start, end);
  }

  /** Lays a corridor through the origin that detours can bring to exactly the given length. */
  private Endpoints straightCorridor(int finalLength) {
    int length = Math.min(finalLength, 1 + (int) Math.sqrt(rules.rooms()) / 2);
    length += (finalLength - length) % 2;
    int start = Plane.ORIGIN;
    for (int i = 0; i < length / 2; i++) {
      start = Plane.step(start, Plane.opposite(along));
    }
    addRoom(start);
    int end = start;
    for (int i = 0; i < length; i++) {
      end = extend(end, along);
    }
    return new Endpoints(start, end);
  }

  /** Makes a room the corner of a loop of four, and returns the opposite corner. */
  private int addSquare(int corner, int first, int second) {
    int opposite = extend(extend(corner, first), second);
    link(extend(opposite, Plane.opposite(first)), Plane.opposite(second));
    return opposite;
  }

  private void growDetours(int rooms, boolean keepSomeLinks) {
    while (plane.rooms() < rooms) {
      Interrupts.check();
      int link = openLinks.swapOut(random.nextInt(openLinks.size()));
      int from = link >> 1;
      int side = Plane.EAST + (link & 1);
      int to = Plane.step(from, side);
      int outward = Plane.turn(side, random.nextBoolean() ? 1 : -1);
      if (!hasSpaceBeside(from, to, outward)) {
        outward = Plane.opposite(outward);
        if (!hasSpaceBeside(from, to, outward)) {
          continue;
        }
      }
      if (keepSomeLinks && canLink(from) && canLink(to) && random.nextBoolean()) {
        openLinks.add(link);
      } else {
        plane.toggleLink(from, side);
      }
      link(extend(extend(from, outward), side), Plane.opposite(outward));
    }
  }

  private boolean hasSpaceBeside(int one, int other, int side) {
    return plane.isFree(Plane.step(one, side)) && plane.isFree(Plane.step(other, side));
  }

  /** Gives one of the open rooms a new neighbor, or strikes it off if it can have none. */
  private void sprout(int openRoom) {
    int parent = openRooms.get(openRoom);
    int dice = random.nextInt(Plane.SIDES * Plane.SIDES * LOOP_ODDS);
    for (int turns = 0; turns < Plane.SIDES && canLink(parent); turns++) {
      int side = Plane.turn(dice, turns);
      int room = Plane.step(parent, side);
      if (plane.isFree(room)) {
        plane.add(room, plane.zone(parent));
        plane.toggleLink(parent, side);
        openRooms.add(room);
        int loopSide = dice / Plane.SIDES;
        if (loopSide < Plane.SIDES) {
          loopWithinZone(room, loopSide, parent);
        }
        return;
      }
    }
    openRooms.swapOut(openRoom);
  }

  /** A zone hangs from one room of the corridor, so a loop within it is no short cut. */
  private void loopWithinZone(int room, int side, int parent) {
    int neighbor = Plane.step(room, side);
    if (neighbor != parent && plane.zone(neighbor) == plane.zone(room) && canLink(neighbor)) {
      plane.toggleLink(room, side);
    }
  }

  private boolean canLink(int room) {
    return Integer.bitCount(plane.links(room)) < rules.maxLinks();
  }

  private void addRoom(int position) {
    plane.add(position);
    if (rules.minLinks() == 1 && rules.maxLinks() > 2) {
      openRooms.add(position);
    }
  }

  /** Adds a room on one side of another, links the two, and returns the new one. */
  private int extend(int from, int side) {
    addRoom(Plane.step(from, side));
    return link(from, side);
  }

  private int link(int from, int side) {
    int to = plane.toggleLink(from, side);
    openLinks.add(2 * Math.min(from, to) + (side % 2 == 0 ? 1 : 0));
    return to;
  }
}
