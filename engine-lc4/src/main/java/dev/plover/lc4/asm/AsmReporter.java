package dev.plover.lc4.asm;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Limits;
import java.util.List;

/** Collects errors and warnings at tokens. */
final class AsmReporter {
  private final Diagnostics diagnostics = new Diagnostics();
  private int errors;

  void error(DiagnosticCode code, AsmToken at, String message) {
    errors++;
    diagnostics.error(code, at.source(), at.line(), at.column(), message);
  }

  void warning(DiagnosticCode code, AsmToken at, String message) {
    diagnostics.warning(code, at.source(), at.line(), at.column(), message);
  }

  /** Returns the exception for an error after which reading on would be pointless. */
  InvalidInputException fatal(DiagnosticCode code, AsmToken at, String message) {
    error(code, at, message);
    return diagnostics.toException();
  }

  /** Returns whether another error would be shown, and so is worth a search for advice. */
  boolean isBelowLimit() {
    return errors < Limits.DIAGNOSTICS;
  }

  /** Returns the warnings, or throws if there was an error. */
  List<Diagnostic> finish() {
    diagnostics.throwIfErrors();
    return diagnostics.toList();
  }
}
