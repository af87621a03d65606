package dev.plover.samples.cli;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about a file itself, whatever it holds. */
public enum FileCode implements DiagnosticCode {
  /** The operating system refused to read, write or list it. */
  FILE_ACCESS,
  BAD_FILE_NAME,
  /** Writing would replace something that the user did not mean to lose. */
  WOULD_OVERWRITE
}
