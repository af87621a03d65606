package dev.plover.lc4.c;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.support.DiagnosticCode;

/**
 * A function or variable that other files can see.
 *
 * @param name as it is spelled in C
 * @param tentative whether this is a definition without an initializer, which files may repeat
 * @param place where it is defined or first used; the message is empty
 */
public record ExternalName(
    String name, String label, boolean function, boolean tentative, Diagnostic place) {

  /** Returns an error at this name's place. */
  public Diagnostic error(DiagnosticCode code, String message) {
    return diagnostic(Severity.ERROR, code, message);
  }

  /** Returns a diagnostic at this name's place. */
  public Diagnostic diagnostic(Severity severity, DiagnosticCode code, String message) {
    return code.diagnostic(severity, place.sourceName(), message)
        .at(place.line(), place.column())
        .withSourceLine(place.sourceLine().orElse(""));
  }
}
