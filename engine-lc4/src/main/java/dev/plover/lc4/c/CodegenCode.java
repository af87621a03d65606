package dev.plover.lc4.c;

import dev.plover.api.support.DiagnosticCode;

/** What the passes after the parser can report. */
enum CodegenCode implements DiagnosticCode {
  /** The program's code does not fit in memory. */
  CODE_TOO_BIG,
  /** The program's data does not fit in memory. */
  DATA_TOO_BIG,
  /** A function's local variables do not fit in memory. */
  FRAME_TOO_BIG,
  /** Marks where an external name is defined or used; the linker replaces it with its own code. */
  EXTERNAL_NAME,
  /** Frames or checks were given up, since the program does not fit in memory with them. */
  BUILT_TO_FIT
}
