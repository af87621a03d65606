package dev.plover.rooms.read;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.format.Blanks;
import dev.plover.rooms.format.RoomFile;
import dev.plover.rooms.format.RoomFileWriter;
import dev.plover.rooms.format.RoomLine;
import dev.plover.rooms.format.RoomLine.Kind;
import dev.plover.rooms.read.Findings.Place;
import java.util.Arrays;

/** The marker's rules about one file: a name, numbered connections and a type, spelt exactly. */
final class FormatCheck {
  private final Findings findings;
  private final int file;
  private boolean named;
  private boolean typed;
  private int links;

  private FormatCheck(Findings findings, int file) {
    this.findings = findings;
    this.file = file;
  }

  static void check(Findings findings, int index) {
    RoomFile file = findings.file(index);
    FormatCheck check = new FormatCheck(findings, index);
    RoomLine firstBlank = null;
    for (RoomLine line : file) {
      if (line.kind() == Kind.BLANK) {
        firstBlank = firstBlank == null ? line : firstBlank;
        continue;
      }
      if (firstBlank != null) {
        check.error(firstBlank, "a room file has no blank lines");
        firstBlank = null;
      }
      check.checkLine(line);
    }
    if (firstBlank != null) {
      check.report(Severity.WARNING, firstBlank, 1, "blank line at the end of the file");
    }
  }

  private void checkLine(RoomLine line) {
    switch (line.kind()) {
      case NAME -> {
        if (named) {
          error(line, "a second ROOM NAME; each room has a file of its own");
          typed = false;
          links = 0;
        } else if (typed || links > 0) {
          error(line, "ROOM NAME must be the first line");
        }
        named = true;
        expect(line, RoomFileWriter.nameLine(line.value()));
      }
      case LINK -> {
        if (typed) {
          error(line, "connections must come before ROOM TYPE");
        }
        expect(line, RoomFileWriter.linkLine(++links, line.value()));
      }
      case TYPE -> {
        if (typed) {
          error(line, "a second ROOM TYPE line");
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
    if (column > exact.length() && Blanks.visibleLength(text) == exact.length()) {
      report(Severity.WARNING, line, column, "white space at the end of the line");
    } else {
      report(Severity.ERROR, line, column, "the line must read exactly " + quote(exact));
    }
  }

  private void error(RoomLine line, String message) {
    report(Severity.ERROR, line, 1, message);
  }

  private void report(Severity severity, RoomLine line, int column, String message) {
    findings.add(severity, new Place(file, line.number()), column, () -> message);
  }
}
