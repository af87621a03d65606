package dev.plover.rooms.format;

import com.google.common.collect.Lists;
import dev.plover.api.Source;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomPlace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file that holds rooms' places, apart from the room files so that those keep their format. Its
 * name starts with a dot, which programs that read a room directory pass over.
 *
 * <pre>
 * file = "ROOM PLACES" version { column row name }
 * </pre>
 */
public final class PlacesFile {
  public static final int VERSION = 1;

  /** Keeps a file well under the limit on the length of a source. */
  private static final int ROOMS_PER_FILE = 50_000;

  private static final Pattern HEADER = Pattern.compile("(?i)ROOM PLACES (\\d{1,9})");
  private static final Pattern ENTRY = Pattern.compile("(-?\\d{1,7}) (-?\\d{1,7}) (.+)");

  /** One line after the header. */
  public record Entry(RoomPlace place, String name) {}

  private PlacesFile() {}

  /** Returns how many files the places of these rooms take, which is 0 if they have none. */
  public static int countFor(List<Room> rooms) {
    return rooms.get(0).place().isEmpty() ? 0 : (rooms.size() - 1) / ROOMS_PER_FILE + 1;
  }

  /** Writes one of those files, counted from 0. */
  public static Source write(List<Room> rooms, int part) {
    StringBuilder text = new StringBuilder("ROOM PLACES " + VERSION + "\n");
    for (Room room : Lists.partition(rooms, ROOMS_PER_FILE).get(part)) {
      RoomPlace place = room.place().orElseThrow();
      text.append(place.column())
          .append(' ')
          .append(place.row())
          .append(' ')
          .append(room.name())
          .append('\n');
    }
    return Source.of(part == 0 ? ".places" : ".places-" + (part + 1), text.toString());
  }

  /** Returns the format version of a file of places, or empty for any other file. */
  public static OptionalInt versionOf(RoomFile file) {
    for (RoomLine line : file) {
      if (line.kind() != RoomLine.Kind.BLANK) {
        boolean candidate = line.kind() == RoomLine.Kind.UNKNOWN;
        Matcher header = HEADER.matcher(candidate ? Whitespace.normalize(line.text()) : "");
        return header.matches()
            ? OptionalInt.of(Integer.parseInt(header.group(1)))
            : OptionalInt.empty();
      }
    }
    return OptionalInt.empty();
  }

  /** {@code entry = column row name}, or empty if the line is not one. */
  public static Optional<Entry> parse(String line) {
    Matcher entry = ENTRY.matcher(Whitespace.normalize(line));
    if (!entry.matches()) {
      return Optional.empty();
    }
    try {
      RoomPlace place =
          new RoomPlace(Integer.parseInt(entry.group(1)), Integer.parseInt(entry.group(2)));
      return Optional.of(new Entry(place, entry.group(3)));
    } catch (IllegalArgumentException outOfRange) {
      return Optional.empty();
    }
  }
}
