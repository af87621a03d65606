package dev.plover.api.support;

import com.google.common.base.CaseFormat;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import java.util.List;

/**
 * A kind of diagnostic. Each reader lists its kinds in an enum that implements this, and makes its
 * diagnostics through them, so that none can lack a code.
 *
 * <p>A constant's name is its published {@link Diagnostic#code}, and so must never change.
 */
public interface DiagnosticCode {
  /** Returns the name of the enum constant, such as {@code UNUSED_VARIABLE}. */
  String name();

  /** Returns the code as hosts see it, such as {@code unused-variable}. */
  default String code() {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());
  }

  /** Returns a diagnostic of this kind about a source as a whole. */
  default Diagnostic diagnostic(Severity severity, String sourceName, String message) {
    return Diagnostic.of(severity, sourceName, message).withCode(code());
  }

  /** Returns the exception that refuses a source as a whole, for one error of this kind. */
  default InvalidInputException exception(String sourceName, String message) {
    return InvalidInputException.of(List.of(diagnostic(Severity.ERROR, sourceName, message)));
  }
}
