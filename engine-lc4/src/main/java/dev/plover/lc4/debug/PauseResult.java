package dev.plover.lc4.debug;

import static java.util.Optional.empty;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Stop;
import dev.plover.api.lc4.Variable;
import java.util.List;
import java.util.Optional;

/** The one implementation of {@link Pause}. It is made without its count of instructions. */
record PauseResult(
    Reason reason,
    long instructions,
    Optional<Fault> fault,
    Optional<Finding> finding,
    Optional<Access> access,
    List<Breakpoint> breakpoints,
    List<Variable> results)
    implements Pause {
  static PauseResult of(Reason reason) {
    return at(reason, List.of());
  }

  static PauseResult at(Reason reason, List<Breakpoint> breakpoints) {
    return new PauseResult(reason, 0, empty(), empty(), empty(), breakpoints, List.of());
  }

  static PauseResult at(Access access, List<Breakpoint> watchpoints) {
    return new PauseResult(
        Reason.WATCHPOINT, 0, empty(), empty(), Optional.of(access), watchpoints, List.of());
  }

  /** Returns the pause before an instruction that the machine would not run. */
  static PauseResult refused(Reason reason, Stop stop) {
    return new PauseResult(reason, 0, stop.fault(), stop.finding(), empty(), List.of(), List.of());
  }

  static PauseResult returned(List<Variable> results, Optional<Finding> unsetResult) {
    Reason reason = unsetResult.isPresent() ? Reason.FINDING : Reason.ARRIVED;
    return new PauseResult(reason, 0, empty(), unsetResult, empty(), List.of(), results);
  }

  PauseResult after(long spent) {
    return new PauseResult(reason, spent, fault, finding, access, breakpoints, results);
  }

  @Override
  public boolean ended() {
    return reason != Reason.BUDGET_SPENT
        && reason != Reason.WAITING_FOR_KEY
        && reason != Reason.WAITING_FOR_TIMER;
  }

  @Override
  public String toString() {
    String summary = reason + " after " + instructions + " instructions";
    return summary + fault().map(fault -> ": " + fault.message()).orElse("");
  }
}
