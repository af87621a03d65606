package dev.plover.lc4.program;

import dev.plover.api.support.DiagnosticCode;

/** What can be wrong with an object file. */
enum ObjectFileCode implements DiagnosticCode {
  /** The file does not start with a record. */
  NOT_AN_OBJECT_FILE,
  /** A record is cut short, has an unknown tag or runs past the end of memory. */
  DAMAGED_OBJECT_FILE,
  /** One byte follows the last record. */
  TRAILING_BYTE,
  /** A line record names a file that the object file does not list. */
  LINE_RECORD_WITHOUT_FILE
}
