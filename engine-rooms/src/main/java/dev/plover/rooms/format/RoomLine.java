package dev.plover.rooms.format;

import com.google.common.base.Splitter;
import dev.plover.api.rooms.RoomType;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One line of a room file, and what it appears to say.
 *
 * @param number the line's number, from 1
 * @param value what follows the key, with its white space normalized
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
    return LineParser.parseType(value);
  }

  /**
   * Hands over the rooms that a link line names: one, unless it is {@code CONNECTIONS: a, b}. They
   * come one at a time because a line can hold millions.
   */
  public void forEachTarget(Consumer<String> action) {
    if (LineParser.hasPluralKey(text)) {
      Splitter.on(',').trimResults(Whitespace.BLANK).split(value).forEach(action);
    } else {
      action.accept(value);
    }
  }
}
