package dev.plover.lc4.debug;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Pause;
import java.util.Optional;

/** The one implementation of {@link Pause}. */
record PauseResult(Reason reason, long instructions, Optional<Fault> fault, Optional<Access> access)
    implements Pause {
  static PauseResult of(Reason reason, long instructions) {
    return new PauseResult(reason, instructions, Optional.empty(), Optional.empty());
  }

  static PauseResult at(Access access, long instructions) {
    return new PauseResult(Reason.WATCHPOINT, instructions, Optional.empty(), Optional.of(access));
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
    return fault.isPresent() ? summary + ": " + fault.get().message() : summary;
  }
}
