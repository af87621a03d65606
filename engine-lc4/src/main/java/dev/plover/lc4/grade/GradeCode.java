package dev.plover.lc4.grade;

import dev.plover.api.support.DiagnosticCode;

/** The kinds of diagnostic about an assignment or a submission. */
enum GradeCode implements DiagnosticCode {
  /** There are no parts, a part has no test, a test has no run, or a run requires nothing. */
  NOTHING_TESTED,
  /** A test takes values from a solution, and there is none. */
  MISSING_SOLUTION,
  SOLUTION_FAILS,
  /** An expected trace is not in PennSim's format. */
  BAD_TRACE,
  /** What a test requires or sets does not suit its arguments. */
  BAD_ARGUMENTS,
  /** A file to hand in is not in the submission. */
  MISSING_HAND_IN,
  /** A submission has two different files of one name, and neither is the likelier. */
  AMBIGUOUS_HAND_IN,
  BINARY_HAND_IN
}
