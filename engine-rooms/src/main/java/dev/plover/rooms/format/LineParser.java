package dev.plover.rooms.format;

import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.format.RoomLine.Kind;
import java.util.Optional;

/**
 * Recognizes {@code KEY: value} however the key is spelled. Only a key's letters count, so its
 * case, spacing, underscores and number make no difference.
 */
final class LineParser {
  private static final int LONGEST_KEY = 40;

  private LineParser() {}

  /** {@code line = key (":" | "=") value | blank} */
  static RoomLine parse(int number, String text) {
    int start = Whitespace.skip(text, 0);
    if (start == text.length()) {
      return new RoomLine(number, text, Kind.BLANK, "", 1);
    }
    if (isCommentOrCode(text, start)) {
      return line(number, text, Kind.UNKNOWN, start);
    }
    int limit = Math.min(text.length(), start + LONGEST_KEY);
    for (int i = start; i < limit; i++) {
      if (text.charAt(i) == ':' || text.charAt(i) == '=') {
        Kind kind = kindOf(letters(text, start, i));
        return line(number, text, kind, kind == Kind.UNKNOWN ? start : i + 1);
      }
    }
    return withoutColon(number, text, start, limit);
  }

  private static boolean isCommentOrCode(String text, int start) {
    return "#/*;\"".indexOf(text.charAt(start)) >= 0
        || (text.endsWith(";") && text.indexOf(':') < 0);
  }

  /**
   * {@code line = ("ROOM NAME" | "ROOM TYPE" | "CONNECTION" number) value | type}
   *
   * <p>With nothing to mark the end of the key, only the usual keys can be told from prose.
   */
  private static RoomLine withoutColon(int number, String text, int start, int limit) {
    String whole = letters(text, start, limit);
    if (whole.endsWith("ROOM") && parseType(whole).isPresent()) {
      return line(number, text, Kind.TYPE, start);
    }
    if (whole.startsWith("ROOM") || whole.startsWith("CONNECTION")) {
      for (int i = start + 1; i < limit; i++) {
        String key = Whitespace.BLANK.matches(text.charAt(i)) ? letters(text, start, i) : "";
        boolean numbered = Character.isDigit(text.charAt(i - 1));
        if (key.equals("ROOMNAME")
            || key.equals("ROOMTYPE")
            || (key.equals("CONNECTION") && numbered)) {
          return line(number, text, kindOf(key), i);
        }
      }
    }
    return line(number, text, Kind.UNKNOWN, start);
  }

  private static RoomLine line(int number, String text, Kind kind, int keyEnd) {
    int start = Whitespace.skip(text, keyEnd);
    return new RoomLine(number, text, kind, Whitespace.normalize(text.substring(start)), start + 1);
  }

  private static Kind kindOf(String key) {
    String word = key.startsWith("ROOM") ? key.substring("ROOM".length()) : key;
    return switch (word) {
      case "" -> key.isEmpty() ? Kind.UNKNOWN : Kind.NAME;
      case "NAME" -> Kind.NAME;
      case "TYPE" -> Kind.TYPE;
      case "CON", "LINK", "DOOR", "EXIT", "OUTBOUNDCONNECTION" -> Kind.LINK;
      // Covers CONN, CONNECTIONS, CONNECTS TO and the common misspellings.
      default -> word.startsWith("CONN") || word.startsWith("CONEC") ? Kind.LINK : Kind.UNKNOWN;
    };
  }

  static boolean hasPluralKey(String text) {
    String key = "CONNECTIONS:";
    return text.regionMatches(
        /* ignoreCase= */ true, Whitespace.skip(text, 0), key, 0, key.length());
  }

  static Optional<RoomType> parseType(String value) {
    return switch (letters(value, 0, value.length()).replace("ROOM", "")) {
      case "START", "STARTING", "BEGIN", "BEGINNING" -> Optional.of(RoomType.START_ROOM);
      case "MID", "MIDDLE" -> Optional.of(RoomType.MID_ROOM);
      case "END", "ENDING", "FINISH", "FINAL", "GOAL" -> Optional.of(RoomType.END_ROOM);
      default -> Optional.empty();
    };
  }

  private static String letters(String text, int from, int to) {
    StringBuilder letters = new StringBuilder(to - from);
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (Character.isLetter(c)) {
        letters.append(Character.toUpperCase(c));
      }
    }
    return letters.toString();
  }
}
