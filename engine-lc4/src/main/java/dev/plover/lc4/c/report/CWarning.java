package dev.plover.lc4.c.report;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of warning about C. Where gcc or clang has the same warning, the name is theirs. */
public enum CWarning implements DiagnosticCode {
  ARRAY_WITHOUT_LENGTH,
  CONFLICTING_LINKAGE,
  CPP,
  DISCARDED_QUALIFIERS,
  DIV_BY_ZERO,
  IMPLICIT_FUNCTION_DECLARATION,
  INCOMPATIBLE_POINTER_TYPES,
  LONG_IS_INT,
  MACRO_REDEFINED,
  MULTICHAR,
  OVERFLOW,
  RETURN_TYPE,
  SHIFT_COUNT_OVERFLOW,
  UNKNOWN_ESCAPE_SEQUENCE
}
