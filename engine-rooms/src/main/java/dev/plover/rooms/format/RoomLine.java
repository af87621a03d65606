package dev.plover.rooms.format;

import dev.plover.api.rooms.RoomType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One line of a room file, and what it appears to say.
 *
 * @param number the line's number, from 1
 * @param value what follows the key, with its blanks tidied
 * @param column where the value begins, from 1
 */
public record RoomLine(int number, String text, Kind kind, String value, int column) {
  /** What a line is about. */
  public enum Kind {
    NAME,
    LINK,
    TYPE,
    BLANK,
    UNKNOWN
  }

  /** Returns the type that the value spells, in any of the usual ways. */
  public Optional<RoomType> type() {
    return LineParser.typeSpelt(value);
  }

  /** Returns the rooms that a link line names: one, unless it is {@code CONNECTIONS: a, b}. */
  public List<String> targets() {
    return LineParser.hasPluralKey(text)
        ? Arrays.stream(value.split(",")).map(Blanks::tidy).toList()
        : List.of(value);
  }
}
