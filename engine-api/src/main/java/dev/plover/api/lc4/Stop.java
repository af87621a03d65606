package dev.plover.api.lc4;

import java.util.Optional;

/** Why a machine stopped running, and where. Immutable. */
public interface Stop {
  /** What ends a run. */
  enum Reason {
    /**
     * The program cleared the run bit of the machine control register, or reached {@linkplain
     * Lc4Machine.Builder#haltAtEnd its end}.
     */
    HALTED,
    /** The machine ran as many instructions as it was allowed to. */
    BUDGET_SPENT,
    /** The next instruction has a breakpoint. */
    BREAKPOINT,
    /** The next instruction breaks a rule; see {@link Stop#fault()}. */
    FAULT,
    /** The program is polling the keyboard in a loop that nothing but a key can end. */
    WAITING_FOR_KEY,
    /**
     * The program is polling the timer, and perhaps the keyboard, in a loop that only time or a key
     * can end, so the host may sleep. Occurs only on a machine that was given a clock.
     */
    WAITING_FOR_TIMER,
    /** An observer called {@link Step#requestStop()}. */
    REQUESTED,
    /**
     * The next instruction makes a mistake; see {@link Stop#finding()}. Occurs only in a checked
     * run.
     *
     * @since 0.2.0
     */
    FINDING
  }

  /** Returns what ended the run. */
  Reason reason();

  /** Returns the address of the next instruction. */
  int pc();

  /** Returns the number of instructions that this run completed. */
  long instructions();

  /** Returns the fault, which is present exactly when the reason is {@link Reason#FAULT}. */
  Optional<Fault> fault();

  /**
   * Returns the mistake, which is present exactly when the reason is {@link Reason#FINDING}.
   *
   * @since 0.2.0
   */
  default Optional<Finding> finding() {
    return Optional.empty();
  }
}
