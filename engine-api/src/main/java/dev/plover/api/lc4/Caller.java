package dev.plover.api.lc4;

import java.util.EnumSet;
import java.util.Set;

/**
 * Calls the functions and traps of a loaded machine without a driver program. Every call runs on a
 * fork of its own, so none affects another; to go on from one, make a caller of {@link
 * CallResult#machine()}. Safe to share between threads.
 *
 * <p>Strings and arrays are placed on the stack, which starts at R6 if that points into user data,
 * and otherwise at x7FFF. Breakpoints are ignored.
 */
public interface Caller {
  /** The options of a caller. */
  interface Builder {
    /** Sets the keys that wait at the start of each call. By default there are none to add. */
    Builder input(CharSequence keys);

    /**
     * Sets how many instructions a call may take. The default is 10 million.
     *
     * @throws IllegalArgumentException if the limit is less than 1
     */
    Builder maxSteps(long instructions);

    /**
     * Sets whether calls stop at mistakes, with a {@link CallResult#finding()}. By default they are
     * checked as the machine is. In a checked call, the registers that carry no argument are not
     * set, a function must restore R5 and R6, and strings and arrays have bounds.
     *
     * @since 0.2.0
     */
    default Builder check(boolean check) {
      return checks(check ? EnumSet.allOf(Finding.Kind.class) : Set.of());
    }

    /**
     * Looks for just some kinds of mistake, or with an empty set for none; see {@link #check}.
     *
     * @since 0.2.0
     */
    default Builder checks(Set<Finding.Kind> kinds) {
      throw new UnsupportedOperationException("this builder does not support checks");
    }

    /**
     * Returns a caller for the machine as it is now. If that has not run yet, the caller's own copy
     * is first booted as far as x0000.
     */
    Caller build();
  }

  /**
   * Calls a function by lcc's convention, in user mode.
   *
   * @param name the name of a C function that is not {@code static}, or a label in any letter case
   * @throws IllegalArgumentException if there is no such name in user code, or the arguments do not
   *     fit on the stack
   */
  CallResult function(String name, Argument... arguments);

  /**
   * Does what {@code TRAP number} does, with the arguments in R0 upwards.
   *
   * @throws IllegalArgumentException if the number is outside 0 to 255, or the arguments are more
   *     than seven or do not fit on the stack
   */
  CallResult trap(int number, Argument... arguments);

  /**
   * Enters a trap's routine at its label, such as {@code TRAP_PUTS}, with the arguments in R0
   * upwards.
   *
   * @throws IllegalArgumentException if there is no such label in the operating system's code, or
   *     the arguments are more than seven or do not fit on the stack
   */
  CallResult trap(String label, Argument... arguments);
}
