package dev.plover.api;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.support.text.VisibleText;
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

  private static final int EXCERPT_WIDTH = 120;

  private final Severity severity;
  private final String code;
  private final String sourceName;
  private final int line;
  private final int column;
  private final String message;
  private final @Nullable String sourceLine;

  private Diagnostic(
      Severity severity,
      String code,
      String sourceName,
      int line,
      int column,
      String message,
      @Nullable String sourceLine) {
    this.severity = requireNonNull(severity, "severity");
    this.code = requireNonNull(code, "code");
    this.sourceName = requireNonNull(sourceName, "sourceName");
    this.line = line;
    this.column = column;
    this.message = requireNonNull(message, "message");
    this.sourceLine = sourceLine;
  }

  /** Returns a diagnostic about a source as a whole. */
  public static Diagnostic of(Severity severity, String sourceName, String message) {
    return new Diagnostic(severity, "unspecified", sourceName, 0, 0, message, null);
  }

  /**
   * Returns this diagnostic placed at a line and column, both counted from 1.
   *
   * @throws IllegalArgumentException if either is less than 1
   */
  public Diagnostic at(int line, int column) {
    checkArgument(
        line >= 1 && column >= 1, "lines and columns count from 1, but got %s:%s", line, column);
    return new Diagnostic(severity, code, sourceName, line, column, message, sourceLine);
  }

  /** Returns this diagnostic with the text of the line that it points at. */
  public Diagnostic withSourceLine(String text) {
    return new Diagnostic(severity, code, sourceName, line, column, message, requireNonNull(text));
  }

  /**
   * Returns this diagnostic with a code for its kind.
   *
   * @since 0.2.0
   */
  public Diagnostic withCode(String code) {
    return new Diagnostic(severity, code, sourceName, line, column, message, sourceLine);
  }

  /**
   * Returns the kind of problem, such as {@code unused-variable}. Unlike the message, a code stays
   * the same between releases, so it is what a host should count, filter or test by. It is {@code
   * unspecified} only if a host made the diagnostic and gave none. {@link #equals} ignores it.
   *
   * @since 0.2.0
   */
  public String code() {
    return code;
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

  /**
   * Returns the text to show to a person: {@link #toString}, then the source line with a caret
   * under the column. Every line ends with a line feed. A long source line is cut around the caret,
   * and control characters are replaced, so that the text is safe to send to a terminal.
   *
   * @since 0.2.0
   */
  public String render() {
    StringBuilder text = new StringBuilder(VisibleText.of(toString())).append('\n');
    int caret = column - 1;
    if (sourceLine == null || sourceLine.isBlank() || caret < 0 || caret > sourceLine.length()) {
      return text.toString();
    }
    int start = caret < EXCERPT_WIDTH ? 0 : caret - EXCERPT_WIDTH / 2;
    int end = Math.min(sourceLine.length(), start + EXCERPT_WIDTH);
    text.append("  ").append(VisibleText.of(sourceLine.substring(start, end))).append("\n  ");
    for (int i = start; i < caret; i++) {
      text.append(sourceLine.charAt(i) == '\t' ? '\t' : ' ');
    }
    return text.append("^\n").toString();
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
