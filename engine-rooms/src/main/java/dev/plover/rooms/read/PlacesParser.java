package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.collect.Iterables;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.rooms.format.PlacesFile;
import dev.plover.rooms.format.RoomFile;
import dev.plover.rooms.format.RoomLine;
import dev.plover.rooms.graph.GridRules;
import dev.plover.rooms.graph.RoomTable;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives parsed rooms the places in their files of places. A game needs none, so any mistake in them
 * is reported once, and leaves all the rooms without.
 */
final class PlacesParser {
  private static final String CONSEQUENCE = "the places are ignored";

  private final Reporter reporter;
  private final ParsedRooms parsed;
  private final @Nullable RoomPlace[] places;

  private PlacesParser(Reporter reporter, ParsedRooms parsed) {
    this.reporter = reporter;
    this.parsed = parsed;
    places = new RoomPlace[parsed.size()];
  }

  /** Takes the positions of the files of places among all files. There is at least one. */
  static void parse(Reporter reporter, ParsedRooms parsed, int[] files) {
    PlacesParser parser = new PlacesParser(reporter, parsed);
    if (!Arrays.stream(files).allMatch(parser::read)) {
      return;
    }
    parsed.setPlaces(parser.places);
    Optional<String> conflict = GridRules.conflict(new AdjacencyTable(parsed, RoomTable.NONE));
    if (conflict.isPresent()) {
      parsed.setPlaces(ParsedRooms.NO_PLACES);
      reporter.tolerate(
          RoomCode.NOT_A_GRID, new Reporter.Place(files[0], 0), conflict::get, CONSEQUENCE);
    }
  }

  private boolean read(int index) {
    RoomFile file = reporter.file(index);
    int version = PlacesFile.versionOf(file).orElseThrow();
    if (version > PlacesFile.VERSION) {
      reporter.tolerate(
          RoomCode.NEWER_PLACES,
          new Reporter.Place(index, 0),
          () -> "these places are in format version " + version + ", which needs a newer Plover",
          CONSEQUENCE);
      return false;
    }
    for (RoomLine line :
        Iterables.skip(Iterables.filter(file, each -> each.kind() != RoomLine.Kind.BLANK), 1)) {
      Optional<String> mistake = take(line.text());
      if (mistake.isPresent()) {
        reporter.tolerate(
            RoomCode.BAD_PLACE,
            new Reporter.Place(index, line.number()),
            mistake::get,
            CONSEQUENCE);
        return false;
      }
    }
    return true;
  }

  /** Records a line's place, or returns what is wrong with it. */
  private Optional<String> take(String line) {
    PlacesFile.Entry entry = PlacesFile.parse(line).orElse(null);
    if (entry == null) {
      return Optional.of(
          "expected a column and a row, each within a million of 0, and a room's name");
    }
    int room = parsed.names().find(entry.name());
    if (room == RoomTable.NONE) {
      return Optional.of("there is no room " + quote(entry.name()));
    } else if (places[room] != null) {
      return Optional.of(quote(entry.name()) + " has a place already");
    }
    places[room] = entry.place();
    return Optional.empty();
  }
}
