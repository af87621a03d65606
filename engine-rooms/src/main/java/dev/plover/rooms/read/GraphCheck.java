package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;
import static dev.plover.rooms.graph.RoomTable.NONE;

import dev.plover.api.Diagnostic;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.Rules;
import dev.plover.rooms.graph.Search;
import dev.plover.rooms.read.Findings.Place;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** The marker's rules about rooms and links, on top of what {@link Survey} reports. */
final class GraphCheck {
  private static final int LONGEST_NAME = 8;

  private final Rules rules;
  private final Findings findings;
  private final Roster roster;
  private final long[] sortedLinks;
  private final int[] lastLinkedFrom;

  private GraphCheck(Rules rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
    roster = Survey.take(findings);
    sortedLinks = sortLinks(roster);
    lastLinkedFrom = new int[roster.size()];
    Arrays.fill(lastLinkedFrom, NONE);
  }

  static List<Diagnostic> check(Rules rules, Findings findings) {
    GraphCheck check = new GraphCheck(rules, findings);
    if (check.roster.size() > 0) {
      check.checkAll();
    }
    return findings.diagnostics().toList();
  }

  private void checkAll() {
    if (roster.size() != rules.rooms()) {
      findings.errorInSet("there must be " + rules.rooms() + " rooms, not " + roster.size());
    }
    checkEnds();
    for (int room = 0; room < roster.size(); room++) {
      checkName(room);
      checkLinks(room);
    }
    checkReach();
  }

  private void checkEnds() {
    int[] ends = roster.roomsOfType(RoomType.END_ROOM);
    if (ends.length == 0) {
      findings.errorInSet("no room is the END_ROOM");
    } else if (ends.length > 1) {
      for (int end : ends) {
        findings.error(
            roster.typePlace(end),
            () -> "only one room may be the END_ROOM, but " + ends.length + " are");
      }
    }
  }

  private void checkName(int room) {
    String name = roster.names().get(room);
    Place place = roster.namePlace(room);
    int length = name.codePointCount(0, name.length());
    if (length > LONGEST_NAME) {
      findings.error(
          place,
          () ->
              "the name " + quote(name) + " has " + length + " characters; at most 8 are allowed");
    }
    if (!name.chars().allMatch(c -> c < 0x80 && Character.isLetter(c))) {
      findings.error(
          place, () -> "the name " + quote(name) + " may hold only the letters A-Z and a-z");
    }
  }

  private void checkLinks(int room) {
    int count = roster.linkCount(room);
    if (count < rules.minLinks() || count > rules.maxLinks()) {
      String has = quoted(room) + " has " + count + (count == 1 ? " connection" : " connections");
      findings.error(roster.namePlace(room), () -> has + "; it must have " + rules.linkRange());
    }
    for (int link = 0; link < count; link++) {
      int target = roster.target(room, link);
      if (target != NONE) {
        checkLink(room, target, roster.linkPlace(room, link));
        lastLinkedFrom[target] = room;
      }
    }
  }

  private void checkLink(int room, int target, Place place) {
    if (target == room) {
      findings.error(place, () -> quoted(room) + " connects to itself");
    } else if (lastLinkedFrom[target] == room) {
      findings.error(place, () -> "the connection to " + quoted(target) + " is repeated");
    } else if (Arrays.binarySearch(sortedLinks, pair(target, room)) < 0) {
      findings.error(
          place,
          () -> "one-way link: " + quoted(target) + " has no connection back to " + quoted(room));
    }
  }

  private void checkReach() {
    int[] starts = roster.roomsOfType(RoomType.START_ROOM);
    if (starts.length != 1) {
      return;
    }
    IntPredicate reachable = Search.reachableFrom(new ListedTable(roster, starts[0]), starts[0]);
    for (int room = 0; room < roster.size(); room++) {
      if (!reachable.test(room)) {
        String name = quoted(room);
        findings.error(roster.namePlace(room), () -> name + " cannot be reached from the start");
      }
    }
  }

  private String quoted(int room) {
    return quote(roster.names().get(room));
  }

  /** Looking for the way back in a room's own list would be quadratic around a large hub. */
  private static long[] sortLinks(Roster roster) {
    long[] pairs = new long[roster.totalLinks()];
    int next = 0;
    for (int room = 0; room < roster.size(); room++) {
      for (int link = 0; link < roster.linkCount(room); link++) {
        pairs[next++] = pair(room, roster.target(room, link));
      }
    }
    Arrays.sort(pairs);
    return pairs;
  }

  private static long pair(int from, int to) {
    return ((long) from << Integer.SIZE) | Integer.toUnsignedLong(to);
  }
}
