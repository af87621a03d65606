package dev.plover.api.support;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects what a reader finds wrong. Keeps {@link Limits#DIAGNOSTICS} and counts the rest, so that
 * a file made of nothing but mistakes costs no more than a good one.
 */
public final class Diagnostics {
  private static final String MORE_NOT_SHOWN = " more not shown";

  private final List<Diagnostic> errors = new ArrayList<>();
  private final List<Diagnostic> others = new ArrayList<>();
  private final Map<String, Integer> sourceOrder = new HashMap<>();
  private long total;

  /** Adds an error at a line and column, both counted from 1. */
  public void error(DiagnosticCode code, Source source, int line, int column, String message) {
    add(Severity.ERROR, code, source, line, column, message);
  }

  /** Adds a warning at a line and column, both counted from 1. */
  public void warning(DiagnosticCode code, Source source, int line, int column, String message) {
    add(Severity.WARNING, code, source, line, column, message);
  }

  /** Adds a diagnostic at a line and column, and quotes that line of the source. */
  public void add(
      Severity severity, DiagnosticCode code, Source source, int line, int column, String message) {
    if (listFor(severity).size() == Limits.DIAGNOSTICS) {
      total++;
      return;
    }
    add(quoting(severity, code, source, line, column, message));
  }

  /** Returns a diagnostic at a line and column, which quotes that line of the source. */
  public static Diagnostic quoting(
      Severity severity, DiagnosticCode code, Source source, int line, int column, String message) {
    return code.diagnostic(severity, source.name(), message)
        .at(line, column)
        .withSourceLine(lineOf(source.text(), line));
  }

  /** Adds a finished diagnostic. The note that ends another list counts for all that it hides. */
  public void add(Diagnostic diagnostic) {
    if (diagnostic.code().equals(CommonCode.MORE_NOT_SHOWN.code())) {
      total += Long.parseLong(diagnostic.message().replace(MORE_NOT_SHOWN, ""));
      return;
    }
    total++;
    List<Diagnostic> list = listFor(diagnostic.severity());
    if (list.size() < Limits.DIAGNOSTICS) {
      list.add(diagnostic);
      sourceOrder.putIfAbsent(diagnostic.sourceName(), sourceOrder.size());
    }
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  /** Returns what was found in source order. Past the limit, errors displace warnings. */
  public List<Diagnostic> toList() {
    if (total == 0) {
      return List.of();
    }
    List<Diagnostic> kept = new ArrayList<>(errors);
    kept.addAll(others.subList(0, Math.min(others.size(), Limits.DIAGNOSTICS - errors.size())));
    kept.sort(
        Comparator.comparingInt((Diagnostic d) -> sourceOrder.getOrDefault(d.sourceName(), 0))
            .thenComparingInt(Diagnostic::line)
            .thenComparingInt(Diagnostic::column));
    if (total > kept.size()) {
      String lastSource = kept.get(kept.size() - 1).sourceName();
      kept.add(
          CommonCode.MORE_NOT_SHOWN.diagnostic(
              Severity.NOTE, lastSource, (total - kept.size()) + MORE_NOT_SHOWN));
    }
    return List.copyOf(kept);
  }

  /** Returns the exception that refuses the input. Something must have been added. */
  public InvalidInputException toException() {
    return InvalidInputException.of(toList());
  }

  public void throwIfErrors() {
    if (hasErrors()) {
      throw toException();
    }
  }

  private List<Diagnostic> listFor(Severity severity) {
    return severity == Severity.ERROR ? errors : others;
  }

  private static String lineOf(String text, int line) {
    int start = 0;
    for (int i = 1; i < line; i++) {
      start = text.indexOf('\n', start) + 1;
      if (start == 0) {
        return "";
      }
    }
    int end = text.indexOf('\n', start);
    // A hundred diagnostics on one enormous line must not hold a hundred copies of it.
    return text.substring(start, Math.min(end < 0 ? text.length() : end, start + (1 << 16)));
  }
}
