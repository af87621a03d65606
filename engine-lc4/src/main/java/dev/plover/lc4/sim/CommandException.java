package dev.plover.lc4.sim;

import static java.util.Objects.requireNonNullElse;

import dev.plover.api.InvalidInputException;

/** Ends one command with a reply that says why. The script goes on. */
final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String reply;
  private final String advice;

  CommandException(String reply) {
    this(reply, "");
  }

  /** Adds advice, which is a note because PennSim does not give it. */
  CommandException(String reply, String advice) {
    super(reply, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.reply = reply;
    this.advice = advice;
  }

  /** Returns what went wrong in a reader or in the host's files, in a few words. */
  static String reason(Exception cause) {
    return cause instanceof InvalidInputException invalid
        ? invalid.diagnostics().get(0).message()
        : requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
  }

  String reply() {
    return reply;
  }

  String advice() {
    return advice;
  }
}
