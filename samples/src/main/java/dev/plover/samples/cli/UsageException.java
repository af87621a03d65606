package dev.plover.samples.cli;

import java.util.function.Supplier;

/** The arguments parse, but ask for something impossible. Ends the command with status 2. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  /** Hands options to an engine, whose refusal of a value is then the user's mistake, not a bug. */
  public static <T> T whenRefused(Supplier<T> useOfOptions) {
    try {
      return useOfOptions.get();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }
}
