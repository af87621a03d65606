package dev.plover.samples.lc4.session;

import dev.plover.api.Diagnostic;
import dev.plover.api.lc4.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * An error or warning from a build, or the fault or finding that stopped a run.
 *
 * @param line the line that it leads to, if it has one
 */
public record Problem(Diagnostic.Severity severity, @Nullable SourceLine line, String message) {
  static Problem of(Diagnostic diagnostic) {
    return diagnostic.line() == 0
        ? new Problem(
            diagnostic.severity(), null, diagnostic.sourceName() + ": " + diagnostic.message())
        : new Problem(
            diagnostic.severity(),
            new SourceLine(diagnostic.sourceName(), diagnostic.line()),
            diagnostic.message());
  }

  @Override
  public String toString() {
    return line == null ? message : line + ": " + message;
  }

  public boolean isError() {
    return severity == Diagnostic.Severity.ERROR;
  }
}
