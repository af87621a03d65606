package dev.plover.lc4.debug;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of mistake in a place, a watchpoint or a call that is given to the debugger. */
enum DebuggerCode implements DiagnosticCode {
  /** An address is outside x0000 to xFFFF. */
  ADDRESS_OUT_OF_RANGE,
  /** A place is no address, label or line. */
  UNKNOWN_PLACE,
  /** A place could be in either of two files. */
  AMBIGUOUS_PLACE,
  /** Nothing loaded has line records for a file. */
  NO_LINE_RECORDS,
  /** A line is past the last one of its file that has code. */
  NO_CODE_AT_LINE,
  /** A variable that is to be watched has no fixed place in memory. */
  NOT_WATCHABLE,
  /** A call has more arguments than the stack or the registers can hold. */
  ARGUMENTS_DO_NOT_FIT
}
