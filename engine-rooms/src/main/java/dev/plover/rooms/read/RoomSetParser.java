package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;
import static dev.plover.rooms.graph.RoomTable.NONE;

import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.Spelling;
import dev.plover.rooms.format.PlacesFile;
import dev.plover.rooms.format.RoomFile;
import dev.plover.rooms.format.RoomLine;
import dev.plover.rooms.graph.GraphRules;
import dev.plover.rooms.read.Reporter.Place;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the files once to fill a {@link ParsedRooms}, and reports what matters to both
 * reading and checking. Lines may come in any order, and each further name in a file begins another
 * room.
 */
final class RoomSetParser {
  /** The game itself writes this file, so a player need not be told of it. */
  private static final String TIME_FILE = "currentTime.txt";

  private final Reporter reporter;
  private final ParsedRooms parsed = new ParsedRooms();
  private final IntList placesFiles = new IntList();

  /** The room being read. */
  private static final class PendingRoom {
    final IntList symbols = new IntList();
    final IntList lines = new IntList();
    @Nullable RoomLine name;
    @Nullable RoomType type;
    int typeLine;
  }

  private RoomSetParser(Reporter reporter) {
    this.reporter = reporter;
  }

  static ParsedRooms parse(Reporter reporter) {
    RoomSetParser parser = new RoomSetParser(reporter);
    parser.requireWithinLimit(reporter.fileCount());
    for (int file = 0; file < reporter.fileCount(); file++) {
      parser.read(file);
    }
    parser.findMissingRooms();
    parser.findStart();
    if (!parser.placesFiles.isEmpty()) {
      PlacesParser.parse(reporter, parser.parsed, parser.placesFiles.toArray());
    }
    return parser.parsed;
  }

  private void read(int index) {
    Interrupts.check();
    RoomFile file = reporter.file(index);
    if (PlacesFile.versionOf(file).isPresent()) {
      placesFiles.add(index);
      return;
    }
    if (!file.describesRoom()) {
      if (reporter.isStrict() || !file.source().name().endsWith(TIME_FILE)) {
        reporter.tolerate(
            RoomCode.STRAY_FILE,
            new Place(index, 0),
            () -> "not a room file: it does not begin with ROOM NAME",
            "ignored");
      }
      return;
    }
    if (reporter.isStrict()) {
      FormatCheck.check(reporter, index);
    }
    PendingRoom room = new PendingRoom();
    for (RoomLine line : file) {
      Place place = new Place(index, line.number());
      switch (line.kind()) {
        case NAME -> room = readName(room, line, place);
        case LINK -> readLinks(room, line, place);
        case TYPE -> readType(room, line, place);
        case UNKNOWN ->
            reporter.tolerate(
                RoomCode.UNKNOWN_LINE,
                place,
                () -> "this is not a ROOM NAME, CONNECTION or ROOM TYPE line",
                "ignored");
        case BLANK -> {}
      }
    }
    finish(room, index);
  }

  private PendingRoom readName(PendingRoom room, RoomLine line, Place place) {
    if (line.value().isEmpty()) {
      reporter.error(RoomCode.MISSING_ROOM_NAME, place, () -> "the room's name is missing");
      return room;
    }
    PendingRoom named = room;
    if (room.name != null) {
      finish(room, place.file());
      named = new PendingRoom();
    }
    named.name = line;
    return named;
  }

  private void readLinks(PendingRoom room, RoomLine line, Place place) {
    line.forEachTarget(target -> readLink(room, target, place));
  }

  private void readLink(PendingRoom room, String target, Place place) {
    Interrupts.check();
    if (target.isEmpty()) {
      reporter.tolerate(
          RoomCode.EMPTY_LINK, place, () -> "this connection names no room", "ignored");
    } else {
      room.symbols.add(parsed.names().symbolFor(target));
      room.lines.add(place.line());
    }
  }

  private void readType(PendingRoom room, RoomLine line, Place place) {
    Optional<RoomType> type = line.type();
    RoomType earlier = room.type;
    if (type.isEmpty()) {
      reporter.tolerate(
          RoomCode.UNKNOWN_ROOM_TYPE,
          place,
          () -> quote(line.value()) + " is not START_ROOM, MID_ROOM or END_ROOM",
          "ignored");
    } else if (earlier != null && earlier != type.get()) {
      reporter.error(
          RoomCode.CONFLICTING_ROOM_TYPE,
          place,
          () -> "this room already has the type " + earlier + "; keep only one");
    } else {
      room.type = type.get();
    }
    room.typeLine = line.number();
  }

  private void finish(PendingRoom room, int file) {
    if (room.name == null) {
      return;
    }
    String name = room.name.value();
    Place place = new Place(file, room.name.number());
    if (room.typeLine == 0) {
      reporter.tolerate(
          RoomCode.MISSING_ROOM_TYPE,
          place,
          () -> quote(name) + " has no ROOM TYPE line",
          "taken as MID_ROOM");
    }
    RoomType type = room.type == null ? RoomType.MID_ROOM : room.type;
    var entry = new ParsedRooms.Entry(name, place, type, room.typeLine, room.symbols, room.lines);
    int sameName = parsed.names().find(name);
    if (sameName == NONE) {
      requireWithinLimit(parsed.size() + 1);
      parsed.add(entry);
    } else if (parsed.matches(sameName, entry)) {
      reporter.tolerate(
          RoomCode.DUPLICATE_ROOM,
          place,
          () -> "this is a copy of " + describe(sameName),
          "ignored");
    } else {
      reporter.error(
          RoomCode.DUPLICATE_ROOM_NAME,
          place,
          () -> "this name is taken by " + describe(sameName) + "; rename or remove one");
    }
  }

  private void findMissingRooms() {
    for (int room = 0; room < parsed.size(); room++) {
      for (int link = 0; link < parsed.linkCount(room); link++) {
        Interrupts.check();
        if (parsed.target(room, link) == NONE) {
          String name = parsed.targetName(room, link);
          reporter.tolerate(
              RoomCode.LINK_TO_MISSING_ROOM,
              parsed.linkPlace(room, link),
              () -> "there is no room " + quote(name) + Spelling.didYouMean(name, parsed.names()),
              "link ignored");
        }
      }
    }
  }

  private void findStart() {
    int[] starts = parsed.roomsOfType(RoomType.START_ROOM);
    if (parsed.size() == 0) {
      reporter.errorInSet(RoomCode.NO_ROOMS, "there are no room files here");
    } else if (starts.length == 0) {
      reporter.errorInSet(RoomCode.NO_START_ROOM, "no room is the START_ROOM");
    }
    for (int i = 1; i < starts.length; i++) {
      reporter.error(
          RoomCode.SEVERAL_START_ROOMS,
          parsed.typePlace(starts[i]),
          () -> "only one room may be the START_ROOM, and so is " + describe(starts[0]));
    }
  }

  private String describe(int room) {
    return quote(parsed.names().get(room)) + " at " + reporter.describe(parsed.namePlace(room));
  }

  private void requireWithinLimit(int rooms) {
    if (rooms > GraphRules.ROOM_LIMIT) {
      throw CommonCode.TOO_LARGE.exception(
          reporter.setName(), "over the limit of 10 million rooms");
    }
  }
}
