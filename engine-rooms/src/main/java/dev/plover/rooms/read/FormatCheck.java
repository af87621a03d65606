package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.format.RoomFile;
import dev.plover.rooms.format.RoomFileWriter;
import dev.plover.rooms.format.RoomLine;
import dev.plover.rooms.format.RoomLine.Kind;
import dev.plover.rooms.format.Whitespace;
import dev.plover.rooms.read.Reporter.Place;
import java.util.Arrays;

/** The checker's rules about one file: a name, numbered connections and a type, spelled exactly. */
final class FormatCheck {
  private final Reporter reporter;
  private final int file;
  private boolean named;
  private boolean typed;
  private int links;

  private FormatCheck(Reporter reporter, int file) {
    this.reporter = reporter;
    this.file = file;
  }

  static void check(Reporter reporter, int index) {
    RoomFile file = reporter.file(index);
    FormatCheck check = new FormatCheck(reporter, index);
    RoomLine firstBlank = null;
    for (RoomLine line : file) {
      if (line.kind() == Kind.BLANK) {
        firstBlank = firstBlank == null ? line : firstBlank;
        continue;
      }
      if (firstBlank != null) {
        check.error(RoomCode.BLANK_LINE, firstBlank, "a room file has no blank lines");
        firstBlank = null;
      }
      check.checkLine(line);
    }
    if (firstBlank != null) {
      check.report(
          RoomCode.TRAILING_WHITESPACE,
          Severity.WARNING,
          firstBlank,
          1,
          "blank line at the end of the file");
    }
  }

  private void checkLine(RoomLine line) {
    switch (line.kind()) {
      case NAME -> {
        if (named) {
          error(
              RoomCode.SEVERAL_ROOMS_IN_FILE,
              line,
              "a second ROOM NAME; each room has a file of its own");
          typed = false;
          links = 0;
        } else if (typed || links > 0) {
          error(RoomCode.LINE_ORDER, line, "ROOM NAME must be the first line");
        }
        named = true;
        expect(line, RoomFileWriter.nameLine(line.value()));
      }
      case LINK -> {
        if (typed) {
          error(RoomCode.LINE_ORDER, line, "connections must come before ROOM TYPE");
        }
        expect(line, RoomFileWriter.linkLine(++links, line.value()));
      }
      case TYPE -> {
        if (typed) {
          error(RoomCode.REPEATED_ROOM_TYPE, line, "a second ROOM TYPE line");
        }
        typed = true;
        expect(line, RoomFileWriter.typeLine(line.type().map(RoomType::name).orElse(line.value())));
      }
      case BLANK, UNKNOWN -> {}
    }
  }

  private void expect(RoomLine line, String exact) {
    String text = line.text();
    if (line.value().isEmpty() || text.equals(exact)) {
      return;
    }
    int column = Arrays.mismatch(text.toCharArray(), exact.toCharArray()) + 1;
    if (column > exact.length() && Whitespace.visibleLength(text) == exact.length()) {
      report(
          RoomCode.TRAILING_WHITESPACE,
          Severity.WARNING,
          line,
          column,
          "white space at the end of the line");
    } else {
      report(
          RoomCode.LINE_FORMAT,
          Severity.ERROR,
          line,
          column,
          "the line must read exactly " + quote(exact));
    }
  }

  private void error(RoomCode code, RoomLine line, String message) {
    report(code, Severity.ERROR, line, 1, message);
  }

  private void report(RoomCode code, Severity severity, RoomLine line, int column, String message) {
    reporter.add(code, severity, new Place(file, line.number()), column, () -> message);
  }
}
