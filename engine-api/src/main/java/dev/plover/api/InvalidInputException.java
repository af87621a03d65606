package dev.plover.api;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Thrown by every engine for input that it refuses. Carries all that was found wrong. */
public final class InvalidInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  // The message repeats these, so a serialised copy loses no information.
  private final transient @Nullable List<Diagnostic> diagnostics;

  private InvalidInputException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(Diagnostic::toString).collect(joining("\n")));
    this.diagnostics = diagnostics;
  }

  /**
   * Returns an exception that carries the given diagnostics.
   *
   * @throws IllegalArgumentException if there are none
   */
  public static InvalidInputException of(List<Diagnostic> diagnostics) {
    if (diagnostics.isEmpty()) {
      throw new IllegalArgumentException("refusing an input takes at least one diagnostic");
    }
    return new InvalidInputException(List.copyOf(diagnostics));
  }

  /** Returns an exception with one error about a source as a whole. */
  public static InvalidInputException of(String sourceName, String message) {
    return of(List.of(Diagnostic.of(Diagnostic.Severity.ERROR, sourceName, message)));
  }

  /**
   * Returns the errors, and the warnings found along with them. An engine gives at most 100, and
   * then one note that counts the rest.
   */
  public List<Diagnostic> diagnostics() {
    return diagnostics == null ? List.of() : diagnostics;
  }
}
