package dev.plover.maze.read;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Interrupts;
import dev.plover.maze.grid.Size;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;

/**
 * A cursor over the lines of a text, which reports at the line it is on. It holds one part of the
 * text and one line at a time, since a maze can have a hundred million lines.
 */
final class LineCursor {
  /** Counting every wrong character of a huge file that is no maze would take minutes. */
  private static final int MAX_ERRORS = 10_000;

  private final Iterable<Source> parts;
  private final String sourceName;
  private final Diagnostics diagnostics;
  private Iterator<Source> partsLeft;
  private String text;
  private int nextStart;
  private int number;
  private int errors;
  private int headerLines;
  private String line = "";

  LineCursor(Iterable<Source> parts, Diagnostics diagnostics) {
    this.parts = parts;
    this.diagnostics = diagnostics;
    partsLeft = parts.iterator();
    checkArgument(partsLeft.hasNext(), "a maze is read from one part or more, but got none");
    Source first = partsLeft.next();
    sourceName = first.name();
    text = first.text();
  }

  /** Leaves the lines above this one out of every later pass, and rewinds. */
  void beginAt(int lineNumber) {
    headerLines = lineNumber - 1;
    rewind();
  }

  /** Goes back to before the first line. */
  void rewind() {
    partsLeft = parts.iterator();
    text = "";
    nextStart = 0;
    number = 0;
    while (number < headerLines && next()) {
      // Passing the line is the work.
    }
  }

  /** Moves to the next line; returns false at the end. */
  boolean next() {
    Interrupts.check();
    while (nextStart >= text.length()) {
      if (!partsLeft.hasNext()) {
        return false;
      }
      text = partsLeft.next().text();
      nextStart = 0;
    }
    int newline = text.indexOf('\n', nextStart);
    int end = newline < 0 ? text.length() : newline;
    // DOS editors end a file with Ctrl-Z.
    boolean endMark = newline < 0 && text.charAt(end - 1) == '\u001A';
    line = plainSpaces(text.substring(nextStart, endMark ? end - 1 : end));
    nextStart = end + 1;
    number++;
    return true;
  }

  private static String plainSpaces(String text) {
    // Searching is many times faster than a replacement that finds nothing.
    String plain = text.indexOf('\u00A0') < 0 ? text : text.replace('\u00A0', ' ');
    return plain.replace('\u2007', ' ').replace('\u202F', ' ');
  }

  /** Moves to the next line that is not blank; returns false at the end. */
  boolean nextVisible() {
    while (next()) {
      if (!line.isBlank()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the present line, with no-break spaces as plain ones. */
  String line() {
    return line;
  }

  int number() {
    return number;
  }

  /** Returns the number of spaces and tabs that the line begins with. */
  int indent() {
    return line.length() - line.stripLeading().length();
  }

  /**
   * Returns a line of a picture without its margin and trailing blanks. Tabs are expanded if just
   * one usual tab size gives the line the picture's width; otherwise that is an error.
   */
  String picture(int margin, int width) {
    String visible = line.stripTrailing();
    String row = visible.substring(Math.min(margin, visible.length()));
    if (row.indexOf('\t') < 0) {
      return row;
    }
    Set<String> readings = TabExpander.expansions(visible, margin, width);
    if (readings.size() == 1) {
      return readings.iterator().next();
    }
    throw refuse(
        MazeCode.AMBIGUOUS_TAB,
        line.indexOf('\t', margin),
        "cannot tell how wide this tab is; replace it with spaces");
  }

  /** Returns the present line, to be kept or reported at after the cursor has moved on. */
  Line keep() {
    return new Line(number, line.substring(0, Math.min(line.length(), Line.MAX_LENGTH)));
  }

  /** Reports an error at an index into the present line. */
  void error(DiagnosticCode code, int index, String message) {
    error(code, keep(), index, message);
  }

  void error(DiagnosticCode code, Line place, int index, String message) {
    report(code, Severity.ERROR, place, index, message);
    if (++errors == MAX_ERRORS) {
      throw diagnostics.toException();
    }
  }

  /** Reports a character that does not belong, and says what would. */
  void unexpected(int index, char c, String expected) {
    error(
        MazeCode.UNEXPECTED_MAZE_CHARACTER,
        index,
        "unexpected " + name(c) + "; expected " + expected);
  }

  /** Returns a character as a message shows it. */
  static String name(char c) {
    return Character.isLetterOrDigit(c)
            || (c >= ' ' && c <= '~')
            || Character.getType(c) == Character.OTHER_SYMBOL
        ? "'" + c + "'"
        : String.format(Locale.ROOT, "U+%04X", (int) c);
  }

  void warning(DiagnosticCode code, int index, String message) {
    warning(code, keep(), index, message);
  }

  void warning(DiagnosticCode code, Line place, int index, String message) {
    report(code, Severity.WARNING, place, index, message);
  }

  /** Warns about the source as a whole. */
  void warning(DiagnosticCode code, String message) {
    diagnostics.add(code.diagnostic(Severity.WARNING, sourceName, message));
  }

  private void report(
      DiagnosticCode code, Severity severity, Line place, int index, String message) {
    diagnostics.add(
        code.diagnostic(severity, sourceName, message)
            .at(place.number(), index + 1)
            .withSourceLine(place.text()));
  }

  InvalidInputException refuse(DiagnosticCode code, Line place, int index, String message) {
    error(code, place, index, message);
    return diagnostics.toException();
  }

  /** Returns the exception for an error after which reading cannot go on. */
  InvalidInputException refuse(DiagnosticCode code, int index, String message) {
    error(code, index, message);
    return diagnostics.toException();
  }

  /** Returns the exception for an error in the source as a whole. */
  InvalidInputException refuse(DiagnosticCode code, String message) {
    diagnostics.add(code.diagnostic(Severity.ERROR, sourceName, message));
    return diagnostics.toException();
  }

  void throwIfErrors() {
    diagnostics.throwIfErrors();
  }

  /** Returns the size that the source has or claims, and refuses it if it is past the limit. */
  Size size(int width, int height) {
    try {
      return new Size(width, height);
    } catch (IllegalArgumentException e) {
      throw refuse(CommonCode.TOO_LARGE, String.valueOf(e.getMessage()));
    }
  }
}
