package dev.plover.api.lc4;

import java.util.List;
import java.util.Optional;

/** Why a {@link Lc4Debugger.Motion} gave control back to the host. Immutable. */
public interface Pause {
  /** What pauses a motion. */
  enum Reason {
    /** The motion reached its goal. */
    ARRIVED,
    /** The next instruction has a breakpoint whose condition, if any, holds. */
    BREAKPOINT,
    /** A watched address was accessed; see {@link Pause#access()}. */
    WATCHPOINT,
    /** The program cleared the run bit of the machine control register. */
    HALTED,
    /** The next instruction breaks a rule; see {@link Pause#fault()}. */
    FAULT,
    /** One of the host's observers called {@link Step#requestStop()}. */
    REQUESTED,
    /** A backward motion reached the oldest recorded state, and not its goal. */
    START_OF_RECORD,
    /** The budget is spent. The motion can go on. */
    BUDGET_SPENT,
    /** As {@link Stop.Reason#WAITING_FOR_KEY}. The motion can go on. */
    WAITING_FOR_KEY,
    /** As {@link Stop.Reason#WAITING_FOR_TIMER}. The motion can go on. */
    WAITING_FOR_TIMER,
    /**
     * The function of a variable given to {@link Lc4Debugger#watch} has returned, and the
     * watchpoint has been removed.
     *
     * @since 0.2.0
     */
    OUT_OF_SCOPE,
    /**
     * The next instruction of a checked machine makes a mistake; see {@link Pause#finding()}.
     *
     * @since 0.2.0
     */
    FINDING
  }

  /** One load or store. Immutable. */
  interface Access {
    /** Returns the address of the instruction that made it. */
    int pc();

    /** Returns the address that was loaded from or stored to. */
    int address();

    /** Returns whether it was a store. */
    boolean isStore();

    /** Returns the word that a store replaced, or that a load read. */
    int before();

    /** Returns the word that was stored or loaded. */
    int after();
  }

  /** Returns what paused the motion. */
  Reason reason();

  /** Returns whether the motion is over; if not, it may be run again. */
  boolean ended();

  /** Returns how much of the budget was spent. */
  long instructions();

  /** Returns the fault, which is present exactly when the reason is {@link Reason#FAULT}. */
  Optional<Fault> fault();

  /** Returns the access, which is present exactly when the reason is {@link Reason#WATCHPOINT}. */
  Optional<Access> access();

  /**
   * Returns the mistake, which is present exactly when the reason is {@link Reason#FINDING}.
   *
   * @since 0.2.0
   */
  default Optional<Finding> finding() {
    return Optional.empty();
  }

  /**
   * Returns the breakpoints that hold here, or the watchpoints that were hit or have just ended.
   *
   * @since 0.2.0
   */
  default List<Breakpoint> breakpoints() {
    return List.of();
  }

  /**
   * Returns what came of a {@link Lc4Debugger#call} that has just returned: its result, named as
   * the call was written, each string and array argument, and any other register that a trap
   * changed. It is empty for any other pause.
   *
   * @since 0.2.0
   */
  default List<Variable> results() {
    return List.of();
  }
}
