package dev.plover.samples.lc4.grade;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about a tests file or a submission's folder. */
enum TestsFileCode implements DiagnosticCode {
  BAD_YAML,
  UNKNOWN_KEY,
  MISSING_KEY,
  /** A value is of the wrong kind, out of range or ambiguous. */
  BAD_VALUE,
  NEWER_TESTS_FILE,
  /** A submission is neither a folder nor a zip file, or a file in it leads elsewhere. */
  BAD_SUBMISSION
}
