package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;
import static dev.plover.rooms.graph.RoomTable.NONE;

import com.google.common.base.CharMatcher;
import dev.plover.api.rooms.RoomReport;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.Interrupts;
import dev.plover.rooms.graph.BreadthFirstSearch;
import dev.plover.rooms.graph.GraphRules;
import dev.plover.rooms.read.Reporter.Place;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The checker's rules about rooms and links, on top of what {@link RoomSetParser} reports. */
final class GraphCheck {
  private static final int LONGEST_NAME = 8;
  private static final CharMatcher ASCII_LETTER =
      CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z'));

  private final GraphRules rules;
  private final Reporter reporter;
  private final ParsedRooms parsed;
  private final long[] sortedLinks;
  private final int[] lastLinkedFrom;

  private GraphCheck(GraphRules offGrid, GraphRules onGrid, Reporter reporter) {
    this.reporter = reporter;
    parsed = RoomSetParser.parse(reporter);
    rules = parsed.places().length == 0 ? offGrid : onGrid;
    sortedLinks = sortLinks(parsed);
    lastLinkedFrom = new int[parsed.size()];
    Arrays.fill(lastLinkedFrom, NONE);
  }

  static RoomReport check(GraphRules offGrid, GraphRules onGrid, Reporter reporter) {
    GraphCheck check = new GraphCheck(offGrid, onGrid, reporter);
    if (check.parsed.size() > 0) {
      check.checkAll();
    }
    return reporter.toReport();
  }

  private void checkAll() {
    if (parsed.size() != rules.rooms()) {
      reporter.errorInSet(
          RoomCode.ROOM_COUNT, "there must be " + rules.rooms() + " rooms, not " + parsed.size());
    }
    checkEnds();
    for (int room = 0; room < parsed.size(); room++) {
      Interrupts.check();
      checkName(room);
      checkLinks(room);
    }
    checkReach();
  }

  private void checkEnds() {
    int[] ends = parsed.roomsOfType(RoomType.END_ROOM);
    if (ends.length == 0) {
      reporter.errorInSet(RoomCode.NO_END_ROOM, "no room is the END_ROOM");
    } else if (ends.length > 1) {
      for (int end : ends) {
        reporter.error(
            RoomCode.SEVERAL_END_ROOMS,
            parsed.typePlace(end),
            () -> "only one room may be the END_ROOM, but " + ends.length + " are");
      }
    }
  }

  private void checkName(int room) {
    String name = parsed.names().get(room);
    Place place = parsed.namePlace(room);
    int length = name.codePointCount(0, name.length());
    if (length > LONGEST_NAME) {
      reporter.error(
          RoomCode.ROOM_NAME_TOO_LONG,
          place,
          () ->
              "the name " + quote(name) + " has " + length + " characters; at most 8 are allowed");
    }
    if (!ASCII_LETTER.matchesAllOf(name)) {
      reporter.error(
          RoomCode.ROOM_NAME_CHARACTERS,
          place,
          () -> "the name " + quote(name) + " may hold only the letters A-Z and a-z");
    }
  }

  private void checkLinks(int room) {
    int count = parsed.linkCount(room);
    if (count < rules.minLinks() || count > rules.maxLinks()) {
      String has = quoted(room) + " has " + count + (count == 1 ? " connection" : " connections");
      reporter.error(
          RoomCode.LINK_COUNT,
          parsed.namePlace(room),
          () -> has + "; it must have " + rules.linkRange());
    }
    for (int link = 0; link < count; link++) {
      int target = parsed.target(room, link);
      if (target != NONE) {
        checkLink(room, target, parsed.linkPlace(room, link));
        lastLinkedFrom[target] = room;
      }
    }
  }

  private void checkLink(int room, int target, Place place) {
    if (target == room) {
      reporter.error(RoomCode.SELF_LINK, place, () -> quoted(room) + " connects to itself");
    } else if (lastLinkedFrom[target] == room) {
      reporter.error(
          RoomCode.REPEATED_LINK,
          place,
          () -> "the connection to " + quoted(target) + " is repeated");
    } else if (Arrays.binarySearch(sortedLinks, pair(target, room)) < 0) {
      reporter.error(
          RoomCode.ONE_WAY_LINK,
          place,
          () -> "one-way link: " + quoted(target) + " has no connection back to " + quoted(room));
    }
  }

  private void checkReach() {
    int[] starts = parsed.roomsOfType(RoomType.START_ROOM);
    if (starts.length != 1) {
      return;
    }
    IntPredicate reachable =
        BreadthFirstSearch.reachableFrom(new AdjacencyTable(parsed, starts[0]), starts[0]);
    for (int room = 0; room < parsed.size(); room++) {
      Interrupts.check();
      if (!reachable.test(room)) {
        String name = quoted(room);
        reporter.error(
            RoomCode.UNREACHABLE_ROOM,
            parsed.namePlace(room),
            () -> name + " cannot be reached from the start");
      }
    }
  }

  private String quoted(int room) {
    return quote(parsed.names().get(room));
  }

  /** Looking for the way back in a room's own list would be quadratic around a large hub. */
  private static long[] sortLinks(ParsedRooms parsed) {
    long[] pairs = new long[parsed.totalLinks()];
    int next = 0;
    for (int room = 0; room < parsed.size(); room++) {
      for (int link = 0; link < parsed.linkCount(room); link++) {
        pairs[next++] = pair(room, parsed.target(room, link));
      }
      // The rooms are in order already.
      Arrays.sort(pairs, next - parsed.linkCount(room), next);
      Interrupts.check();
    }
    return pairs;
  }

  private static long pair(int from, int to) {
    return ((long) from << Integer.SIZE) | Integer.toUnsignedLong(to);
  }
}
