package dev.plover.samples.cli;

/** How a command ended, as the shell sees it. Only a guest program chooses a code of its own. */
public record ExitStatus(int code) {
  public static final ExitStatus SUCCESS = new ExitStatus(0);

  /** A broken rule, no route, a failed check. */
  public static final ExitStatus NO = new ExitStatus(1);

  public static final ExitStatus USAGE = new ExitStatus(2);

  /** A file is unreadable, unwritable or invalid. */
  public static final ExitStatus BAD_FILE = new ExitStatus(3);

  /** The LC4 program faulted or aborted. */
  public static final ExitStatus FAULT = new ExitStatus(4);

  /** The step or search budget ran out. */
  public static final ExitStatus BUDGET_SPENT = new ExitStatus(5);

  /** Input ended while the program waited for it. */
  public static final ExitStatus INPUT_ENDED = new ExitStatus(6);

  public static final ExitStatus BUG = new ExitStatus(70);

  /** Ctrl-C, read as a key; the shell's own status for it. */
  public static final ExitStatus INTERRUPTED = new ExitStatus(130);
}
