package dev.plover.lc4.c.report;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.Limits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the diagnostics of one file. */
public final class Reporter {
  /** Recovering from an error is slow, and nobody wants an exact count of more than this. */
  private static final int MAX_ERRORS = 10_000;

  private final Diagnostics diagnostics = new Diagnostics();
  private final Set<DiagnosticCode> givenOnce = new HashSet<>();
  private int errors;
  private int warnings;
  private @Nullable Position lastError;

  /** Reports an error, unless it is at the place of the one before and so follows from it. */
  @SuppressWarnings("ReferenceEquality") // Each token has a position of its own.
  public void error(DiagnosticCode code, Position at, String message) {
    if (at != lastError) {
      String origin = at.macro().isEmpty() ? "" : " (in the macro " + quote(at.macro()) + ")";
      diagnostics.error(code, at.source(), at.line(), at.column(), message + origin);
    }
    lastError = at;
    if (++errors >= MAX_ERRORS) {
      throw diagnostics.toException();
    }
  }

  public void warning(DiagnosticCode code, Position at, String message) {
    warnings++;
    diagnostics.warning(code, at.source(), at.line(), at.column(), message);
  }

  /** Reports an error, and returns what to throw to give up on the file. */
  public InvalidInputException fatal(DiagnosticCode code, Position at, String message) {
    diagnostics.error(code, at.source(), at.line(), at.column(), message);
    return diagnostics.toException();
  }

  /** Reports a warning that says something about the whole file, unless it has been given. */
  public void warningOnce(DiagnosticCode code, Position at, String message) {
    if (givenOnce.add(code)) {
      warning(code, at, message);
    }
  }

  /** Reports an error, and returns what to throw to give up on the current construct. */
  public ParseException abandon(DiagnosticCode code, Position at, String message) {
    error(code, at, message);
    return new ParseException();
  }

  /** Refuses the file if something is nested deeper than the limit. */
  public void checkNesting(int depth, Position at, String what) {
    if (depth > Limits.NESTING) {
      throw fatal(
          CommonCode.TOO_LARGE,
          at,
          what + " are nested deeper than the limit of " + Limits.NESTING);
    }
  }

  /** Returns whether another error would be shown, and so is worth a search for advice. */
  public boolean hasRoom() {
    return errors < Limits.DIAGNOSTICS;
  }

  /** Returns the same of another warning. */
  public boolean hasRoomForWarning() {
    return errors + warnings < Limits.DIAGNOSTICS;
  }

  public void throwIfErrors() {
    diagnostics.throwIfErrors();
  }

  public List<Diagnostic> warnings() {
    return diagnostics.toList();
  }

  /** Returns source text in quotes, cut to a length that suits a message. */
  public static String quote(String text) {
    return Excerpt.quote(text);
  }
}
