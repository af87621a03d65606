package dev.plover.samples.cli;

/** How a command ended, as the shell sees it. */
public enum ExitStatus {
  SUCCESS(0),
  /** A broken rule, no route, a failed check. */
  NO(1),
  USAGE(2),
  /** A file is unreadable, unwritable or invalid. */
  BAD_FILE(3),
  /** The LC4 program faulted. */
  FAULT(4),
  /** The step or search budget ran out. */
  BUDGET_SPENT(5),
  /** Input ended while the program waited for it. */
  INPUT_ENDED(6),
  BUG(70),
  /** Ctrl-C, read as a key; the shell's own status for it. */
  INTERRUPTED(130);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
