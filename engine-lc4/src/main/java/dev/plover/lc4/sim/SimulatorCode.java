package dev.plover.lc4.sim;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic that only the simulator's commands give. */
enum SimulatorCode implements DiagnosticCode {
  /** A command names a file that does not exist. */
  MISSING_FILE
}
