package dev.plover.lc4.debug;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of mistake in a place or an expression that is given to the debugger. */
enum DebuggerCode implements DiagnosticCode {
  /** An address is outside x0000 to xFFFF. */
  ADDRESS_OUT_OF_RANGE,
  /** A place is no address, label or line. */
  UNKNOWN_PLACE,
  /** Nothing loaded has line records for a file. */
  NO_LINE_RECORDS,
  /** A line is past the last one of its file that has code. */
  NO_CODE_AT_LINE,
  /** An expression does not follow the grammar. */
  MALFORMED_EXPRESSION,
  /** An expression has a name that stands for nothing. */
  UNKNOWN_NAME
}
