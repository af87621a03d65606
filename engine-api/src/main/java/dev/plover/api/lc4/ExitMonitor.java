package dev.plover.api.lc4;

import java.util.Optional;

/**
 * Tells how a program came to halt, which the machine cannot: to it, returning from {@code main},
 * {@code exit}, {@code abort} and an unknown trap are all the same. It sets a few breakpoints, so
 * it costs nothing while the program runs. It belongs to the machine's thread.
 *
 * <pre>{@code
 * ExitMonitor exit = Lc4.exitMonitor(debugger);
 * Pause pause;
 * do {
 *   pause = debugger.resume().run(1_000_000);
 * } while (exit.consume(pause));
 * }</pre>
 *
 * @since 0.2.0
 */
public interface ExitMonitor {
  /**
   * Looks at a pause. Call this after each one, before the machine runs on.
   *
   * @return whether it was for one of the monitor's own breakpoints, so that the host should resume
   */
  boolean consume(Pause pause);

  /**
   * Returns the status of a program that has halted, as a signed word: the result of {@code main},
   * the argument of {@code exit}, or 0 if C halted in another way. For a program that calls no
   * function {@code main}, it is R0.
   */
  int status();

  /**
   * Returns what to tell the author if the program called {@code abort} or failed an assertion: the
   * line and the calls, on several lines. The wording may change.
   */
  Optional<String> aborted();

  /**
   * Returns what to tell the author if the program halted because it used a trap that the bundled
   * operating system lacks, on several lines. The wording may change.
   */
  Optional<String> missingTrap();
}
