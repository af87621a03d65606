package dev.plover.lc4.machine;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.MemoryMap;
import java.util.Optional;

/** How one run ended. */
record RunResult(
    Reason reason, int pc, long instructions, Optional<Fault> fault, Optional<Finding> finding)
    implements Stop {
  @Override
  public String toString() {
    String summary =
        reason + " at " + MemoryMap.hex(pc) + " after " + instructions + " instructions";
    if (finding.isPresent()) {
      return summary + ": " + finding.get().message();
    }
    return fault.isPresent() ? summary + ": " + fault.get().message() : summary;
  }
}
