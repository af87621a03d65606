package dev.plover.lc4.c.report;

import com.google.common.collect.Sets;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.Limits;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the diagnostics of one file. */
public final class Reporter {
  /** Recovering from an error is slow, and nobody wants an exact count of more than this. */
  private static final int MAX_ERRORS = 10_000;

  private final Diagnostics diagnostics = new Diagnostics();
  private final Set<CWarning> givenOnce = EnumSet.noneOf(CWarning.class);
  private final Set<List<Object>> given = new HashSet<>();
  private final LineIndex lines = new LineIndex();
  private final Set<Source> bundled = Sets.newIdentityHashSet();
  private final WarningOptions options;
  private int errors;
  private @Nullable Position lastError;

  public Reporter(WarningOptions options) {
    this.options = options;
  }

  /** Reports an error, unless it is at the place of the one before and so follows from it. */
  @SuppressWarnings("ReferenceEquality") // Each token has a position of its own.
  public void error(DiagnosticCode code, Position at, String message) {
    if (at != lastError) {
      add(Severity.ERROR, code, at, message + origin(at));
    }
    lastError = at;
    if (++errors >= MAX_ERRORS) {
      throw diagnostics.toException();
    }
  }

  /** Reports a warning with its name, unless the options turn it off or into an error. */
  public void warning(CWarning kind, Position at, String message) {
    if (options.isEnabled(kind) && !isBundled(at.source()) && isNew(kind, at, message)) {
      boolean isError = options.isError(kind);
      String name = (isError ? " [-Werror=" : " [-W") + kind.code() + "]";
      add(isError ? Severity.ERROR : Severity.WARNING, kind, at, message + origin(at) + name);
    }
  }

  /** A macro that uses its argument twice would give each warning about it twice. */
  private boolean isNew(CWarning kind, Position at, String message) {
    return given.size() > Limits.DIAGNOSTICS
        || given.add(List.of(kind, at.source().name(), at.line(), at.column(), message));
  }

  /** Says that a source is one of the library's headers, about which nobody needs a warning. */
  public void markBundled(Source header) {
    bundled.add(header);
  }

  public boolean isBundled(Source source) {
    return bundled.contains(source);
  }

  private static String origin(Position at) {
    return at.isInMacro() ? " (in the macro " + quote(at.macro()) + ")" : "";
  }

  private void add(Severity severity, DiagnosticCode code, Position at, String message) {
    if (at.renumbering() == null) {
      diagnostics.add(severity, code, at.source(), at.line(), at.column(), message);
    } else {
      diagnostics.add(lines.diagnostic(severity, code, at, message));
    }
  }

  /** Reports an error, and returns what to throw to give up on the file. */
  public InvalidInputException fatal(DiagnosticCode code, Position at, String message) {
    add(Severity.ERROR, code, at, message);
    return diagnostics.toException();
  }

  /** Reports a warning that says something about the whole file, unless it has been given. */
  public void warningOnce(CWarning code, Position at, String message) {
    if (!isBundled(at.source()) && givenOnce.add(code)) {
      warning(code, at, message);
    }
  }

  /** Reports an error, and returns what to throw to give up on the current construct. */
  public ParseException abandon(DiagnosticCode code, Position at, String message) {
    error(code, at, message);
    return new ParseException();
  }

  /** Refuses the file if something is nested deeper than the limit, or than the stack allows. */
  public void checkNesting(int depth, Position at, String what) {
    if (depth > Limits.NESTING) {
      throw fatal(
          CommonCode.TOO_LARGE,
          at,
          what + " are nested deeper than the limit of " + Limits.NESTING);
    }
    if (depth % StackProbe.INTERVAL == 0 && !StackProbe.hasRoom()) {
      throw fatal(CommonCode.TOO_LARGE, at, what + " are " + StackProbe.COMPLAINT);
    }
  }

  /** Returns whether another error would be shown, and so is worth a search for advice. */
  public boolean hasRoom() {
    return errors < Limits.DIAGNOSTICS;
  }

  /** Returns whether the source is wrong, as opposed to having warnings that count as errors. */
  public boolean hasErrors() {
    return errors > 0;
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
