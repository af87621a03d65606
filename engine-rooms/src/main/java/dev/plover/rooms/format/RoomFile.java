package dev.plover.rooms.format;

import dev.plover.api.Source;
import dev.plover.rooms.format.RoomLine.Kind;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;

/** The lines of a file, parsed one at a time so that a large stray file costs no memory. */
public record RoomFile(Source source) implements Iterable<RoomLine> {
  /** Returns whether this names a room, which is all that tells a room file from a stray one. */
  public boolean describesRoom() {
    boolean named = false;
    boolean corroborated = false;
    for (RoomLine line : this) {
      // "Name: Ada" alone is as likely to head someone's notes.
      if (line.kind() == Kind.NAME) {
        named |= !line.value().isEmpty();
        corroborated |= line.text().toUpperCase(Locale.ROOT).startsWith("ROOM");
      } else {
        corroborated |= line.kind() == Kind.LINK || isRoomType(line);
      }
      if (named && corroborated) {
        return true;
      }
    }
    return false;
  }

  private static boolean isRoomType(RoomLine line) {
    return line.kind() == Kind.TYPE && line.type().isPresent();
  }

  /** Returns the line of the given number, counted from 1. Past the end, lines are blank. */
  public RoomLine line(int number) {
    int start = 0;
    for (int skipped = 1; skipped < number; skipped++) {
      start = Math.min(endOfLine(start) + 1, source.text().length());
    }
    return LineParser.parse(number, source.text().substring(start, endOfLine(start)));
  }

  private int endOfLine(int start) {
    int newline = source.text().indexOf('\n', start);
    return newline < 0 ? source.text().length() : newline;
  }

  @Override
  public Iterator<RoomLine> iterator() {
    String text = source.text();
    return new Iterator<>() {
      private int position;
      private int number;

      @Override
      public boolean hasNext() {
        return position < text.length();
      }

      @Override
      public RoomLine next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int end = endOfLine(position);
        String line = text.substring(position, end);
        position = end + 1;
        return LineParser.parse(++number, line);
      }
    };
  }
}
