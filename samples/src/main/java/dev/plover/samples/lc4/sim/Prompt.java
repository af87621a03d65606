package dev.plover.samples.lc4.sim;

import dev.plover.api.lc4.Lc4Simulator;
import java.util.Optional;

/** Where a simulator's commands come from once its script is done. */
interface Prompt extends AutoCloseable {
  static boolean isStop(String line) {
    return line.strip().equalsIgnoreCase("stop");
  }

  /** Waits for the next line. Empty means that input has ended. */
  Optional<String> readLine(Lc4Simulator simulator);

  /**
   * Passes on what has happened while a command runs: Ctrl-C, {@code stop}, or keys.
   *
   * @param keysWanted whether the program has looked for a key since the last line was read
   */
  void poll(Lc4Simulator simulator, boolean keysWanted);

  /** Returns whether to let a program wait for a key that someone might type. */
  boolean keysMayCome();

  /** Returns whether Ctrl-C stopped a command, and there was no prompt to return to. */
  default boolean endedByInterrupt() {
    return false;
  }

  @Override
  void close();
}
