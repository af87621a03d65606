package dev.plover.samples.lc4.prompt;

import dev.plover.api.lc4.Lc4Simulator;

/** One sitting at the simulator, with or without a window. */
public interface SimSession extends AutoCloseable {
  /** Carries out the script, and then what the user asks for, until they quit or input ends. */
  void run();

  /** Returns whether the files that the command line named have never been built without error. */
  boolean lacksProgram();

  /** Returns the simulator now in use. */
  Lc4Simulator simulator();

  /** Returns whether Ctrl-C stopped a command, and there was no prompt to return to. */
  boolean endedByInterrupt();

  @Override
  void close();
}
