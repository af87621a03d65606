package dev.plover.api;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing that is wrong with an input, or doubtful about it, and where. Immutable. */
public final class Diagnostic {
  /** How much a diagnostic matters. */
  public enum Severity {
    /** The input is refused. */
    ERROR,
    /** The input is accepted, but is probably not what its author meant. */
    WARNING,
    /** Advice about an input that is accepted. */
    NOTE
  }

  private final Severity severity;
  private final String sourceName;
  private final int line;
  private final int column;
  private final String message;
  private final @Nullable String sourceLine;

  private Diagnostic(
      Severity severity,
      String sourceName,
      int line,
      int column,
      String message,
      @Nullable String sourceLine) {
    this.severity = requireNonNull(severity, "severity");
    this.sourceName = requireNonNull(sourceName, "sourceName");
    this.line = line;
    this.column = column;
    this.message = requireNonNull(message, "message");
    this.sourceLine = sourceLine;
  }

  /** Returns a diagnostic about a source as a whole. */
  public static Diagnostic of(Severity severity, String sourceName, String message) {
    return new Diagnostic(severity, sourceName, 0, 0, message, null);
  }

  /**
   * Returns this diagnostic placed at a line and column, both counted from 1.
   *
   * @throws IllegalArgumentException if either is less than 1
   */
  public Diagnostic at(int line, int column) {
    if (line < 1 || column < 1) {
      throw new IllegalArgumentException(
          "lines and columns count from 1, but got " + line + ":" + column);
    }
    return new Diagnostic(severity, sourceName, line, column, message, sourceLine);
  }

  /** Returns this diagnostic with the text of the line that it points at. */
  public Diagnostic withSourceLine(String text) {
    return new Diagnostic(severity, sourceName, line, column, message, requireNonNull(text));
  }

  /** Returns how much this matters. */
  public Severity severity() {
    return severity;
  }

  /** Returns the name of the source or file. */
  public String sourceName() {
    return sourceName;
  }

  /** Returns the line, counted from 1, or 0 if this is about the source as a whole. */
  public int line() {
    return line;
  }

  /** Returns the column in UTF-16 units, counted from 1, or 0 if there is no line. */
  public int column() {
    return column;
  }

  /** Returns the cause, followed by the remedy where there is one. The wording may change. */
  public String message() {
    return message;
  }

  /** Returns the text of the line, for showing above a caret, if it is known. */
  public Optional<String> sourceLine() {
    return Optional.ofNullable(sourceLine);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Diagnostic that
        && severity == that.severity
        && sourceName.equals(that.sourceName)
        && line == that.line
        && column == that.column
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(severity, sourceName, line, column, message);
  }

  /** Returns one line in the form {@code FILE:LINE:COLUMN: error: message}. */
  @Override
  public String toString() {
    String place = line == 0 ? sourceName : sourceName + ":" + line + ":" + column;
    return place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
  }
}
