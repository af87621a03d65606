package dev.plover.rooms.format;

import com.google.common.collect.AbstractIterator;
import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import dev.plover.rooms.format.RoomLine.Kind;
import java.util.Iterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The lines of a file, parsed one at a time so that a large stray file costs no memory. */
public record RoomFile(Source source) implements Iterable<RoomLine> {
  /**
   * Tells a room file from a stray one. It must name a room, and either begin with a line of the
   * format or consist mostly of them: the program that wrote the rooms often lies beside them, and
   * has such lines among its comments and strings.
   */
  public boolean describesRoom() {
    boolean named = false;
    boolean aboutRooms = false;
    int known = 0;
    int unknown = 0;
    boolean beginsWell = false;
    for (RoomLine line : this) {
      switch (line.kind()) {
        case BLANK -> {}
        case UNKNOWN -> unknown++;
        case NAME, LINK, TYPE -> {
          known++;
          beginsWell |= unknown == 0;
          named |= line.kind() == Kind.NAME && !line.value().isEmpty();
          aboutRooms |= isAboutRooms(line);
        }
      }
      if (named && aboutRooms && beginsWell) {
        return true;
      }
    }
    return named && aboutRooms && known > unknown;
  }

  /** "Name: Ada" alone is as likely to head someone's notes. */
  private static boolean isAboutRooms(RoomLine line) {
    return switch (line.kind()) {
      case NAME -> Whitespace.normalize(line.text()).toUpperCase(Locale.ROOT).startsWith("ROOM");
      case TYPE -> line.type().isPresent();
      default -> line.kind() == Kind.LINK;
    };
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
    return new AbstractIterator<>() {
      private int position;
      private int number;

      @Override
      protected @Nullable RoomLine computeNext() {
        if (position >= source.text().length()) {
          return endOfData();
        }
        Interrupts.check();
        int end = endOfLine(position);
        String line = source.text().substring(position, end);
        position = end + 1;
        return LineParser.parse(++number, line);
      }
    };
  }
}
