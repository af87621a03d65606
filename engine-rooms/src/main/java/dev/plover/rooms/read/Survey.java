package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;
import static dev.plover.rooms.graph.RoomTable.NONE;

import dev.plover.api.InvalidInputException;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Spelling;
import dev.plover.rooms.format.RoomFile;
import dev.plover.rooms.format.RoomLine;
import dev.plover.rooms.graph.Rules;
import dev.plover.rooms.read.Findings.Place;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the files once to fill a {@link Roster}, and reports what matters to a player and a
 * marker alike. Lines may come in any order, and each further name in a file begins another room.
 */
final class Survey {
  /** The game itself writes this file, so a player need not be told of it. */
  private static final String TIME_FILE = "currentTime.txt";

  private final Findings findings;
  private final Roster roster = new Roster();

  /** The room being read. */
  private static final class Draft {
    final IntList symbols = new IntList();
    final IntList lines = new IntList();
    @Nullable RoomLine name;
    @Nullable RoomType type;
    int typeLine;
  }

  private Survey(Findings findings) {
    this.findings = findings;
  }

  static Roster take(Findings findings) {
    Survey survey = new Survey(findings);
    survey.requireWithinLimit(findings.fileCount());
    for (int file = 0; file < findings.fileCount(); file++) {
      survey.read(file);
    }
    survey.findMissingRooms();
    survey.findStart();
    return survey.roster;
  }

  private void read(int index) {
    RoomFile file = findings.file(index);
    if (!file.describesRoom()) {
      if (findings.isStrict() || !file.source().name().endsWith(TIME_FILE)) {
        findings.tolerate(
            new Place(index, 0),
            () -> "not a room file: it does not begin with ROOM NAME",
            "ignored");
      }
      return;
    }
    if (findings.isStrict()) {
      FormatCheck.check(findings, index);
    }
    Draft draft = new Draft();
    for (RoomLine line : file) {
      Place place = new Place(index, line.number());
      switch (line.kind()) {
        case NAME -> draft = readName(draft, line, place);
        case LINK -> readLinks(draft, line, place);
        case TYPE -> readType(draft, line, place);
        case UNKNOWN ->
            findings.tolerate(
                place, () -> "this is not a ROOM NAME, CONNECTION or ROOM TYPE line", "ignored");
        case BLANK -> {}
      }
    }
    finish(draft, index);
  }

  private Draft readName(Draft draft, RoomLine line, Place place) {
    if (line.value().isEmpty()) {
      findings.error(place, () -> "the room's name is missing");
      return draft;
    }
    Draft named = draft;
    if (draft.name != null) {
      finish(draft, place.file());
      named = new Draft();
    }
    named.name = line;
    return named;
  }

  private void readLinks(Draft draft, RoomLine line, Place place) {
    line.forEachTarget(target -> readLink(draft, target, place));
  }

  private void readLink(Draft draft, String target, Place place) {
    if (target.isEmpty()) {
      findings.tolerate(place, () -> "this connection names no room", "ignored");
    } else {
      draft.symbols.add(roster.names().symbolFor(target));
      draft.lines.add(place.line());
    }
  }

  private void readType(Draft draft, RoomLine line, Place place) {
    Optional<RoomType> type = line.type();
    RoomType earlier = draft.type;
    if (type.isEmpty()) {
      findings.tolerate(
          place, () -> quote(line.value()) + " is not START_ROOM, MID_ROOM or END_ROOM", "ignored");
    } else if (earlier != null && earlier != type.get()) {
      findings.error(place, () -> "this room already has the type " + earlier + "; keep only one");
    } else {
      draft.type = type.get();
    }
    draft.typeLine = line.number();
  }

  private void finish(Draft draft, int file) {
    if (draft.name == null) {
      return;
    }
    String name = draft.name.value();
    Place place = new Place(file, draft.name.number());
    if (draft.typeLine == 0) {
      findings.tolerate(place, () -> quote(name) + " has no ROOM TYPE line", "taken as MID_ROOM");
    }
    RoomType type = draft.type == null ? RoomType.MID_ROOM : draft.type;
    var entry = new Roster.Entry(name, place, type, draft.typeLine, draft.symbols, draft.lines);
    int namesake = roster.names().find(name);
    if (namesake == NONE) {
      requireWithinLimit(roster.size() + 1);
      roster.add(entry);
    } else if (roster.matches(namesake, entry)) {
      findings.tolerate(place, () -> "this is a copy of " + describe(namesake), "ignored");
    } else {
      findings.error(
          place, () -> "this name is taken by " + describe(namesake) + "; rename or remove one");
    }
  }

  private void findMissingRooms() {
    for (int room = 0; room < roster.size(); room++) {
      for (int link = 0; link < roster.linkCount(room); link++) {
        if (roster.target(room, link) == NONE) {
          String name = roster.targetName(room, link);
          findings.tolerate(
              roster.linkPlace(room, link),
              () -> "there is no room " + quote(name) + Spelling.didYouMean(name, roster.names()),
              "link ignored");
        }
      }
    }
  }

  private void findStart() {
    int[] starts = roster.roomsOfType(RoomType.START_ROOM);
    if (roster.size() == 0) {
      findings.errorInSet("there are no room files here");
    } else if (starts.length == 0) {
      findings.errorInSet("no room is the START_ROOM");
    }
    for (int i = 1; i < starts.length; i++) {
      findings.error(
          roster.typePlace(starts[i]),
          () -> "only one room may be the START_ROOM, and so is " + describe(starts[0]));
    }
  }

  private String describe(int room) {
    return quote(roster.names().get(room)) + " at " + findings.describe(roster.namePlace(room));
  }

  private void requireWithinLimit(int rooms) {
    if (rooms > Rules.ROOM_LIMIT) {
      throw InvalidInputException.of(findings.setName(), "over the limit of 10 million rooms");
    }
  }
}
