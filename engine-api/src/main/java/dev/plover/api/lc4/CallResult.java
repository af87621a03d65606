package dev.plover.api.lc4;

import java.util.List;
import java.util.Optional;

/**
 * What came of one call by a {@link Caller}. Its {@code toString} says so in a sentence, fit for a
 * student to read. Values here are signed, as C's {@code int} is.
 */
public interface CallResult {
  /**
   * Returns whether the call came back, in user mode. If not, it halted, faulted, waited for a key,
   * ran out of steps or was stopped by a check, and {@link #stop()} says which; or it was a trap
   * that ended without RTI.
   */
  boolean returned();

  /**
   * Returns a function's result, or R0 after a trap, from -32768 to 32767.
   *
   * @throws IllegalStateException if the call did not return; the message says why not
   */
  int value();

  /** Returns all that the call printed. */
  String output();

  /**
   * Returns the words of a string or array argument as the call left them.
   *
   * @param argument its position, counted from 0
   * @throws IllegalArgumentException if there is no string or array at that position
   */
  List<Integer> array(int argument);

  /**
   * Returns the characters of a string or array argument, up to its first zero, as the call left
   * them.
   *
   * @param argument its position, counted from 0
   * @throws IllegalArgumentException if there is no string or array at that position
   */
  String string(int argument);

  /** Returns the number of instructions that the call took. */
  long instructions();

  /** Returns why the machine stopped. A call that comes back stops as at a breakpoint. */
  Stop stop();

  /**
   * Returns the mistake that stopped a checked call.
   *
   * @since 0.2.0
   */
  default Optional<Finding> finding() {
    return stop().finding();
  }

  /**
   * Returns a finding if a checked call returned, but its {@link #value()} was never set. Assembly
   * does not say whether it has a result, so only a host that wants one can count this a mistake.
   *
   * @since 0.2.0
   */
  default Optional<Finding> unsetResult() {
    return Optional.empty();
  }

  /** Returns the fork that the call ran on, for its registers, memory and screen. */
  Lc4Machine machine();
}
