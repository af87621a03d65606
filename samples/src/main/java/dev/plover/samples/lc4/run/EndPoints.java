package dev.plover.samples.lc4.run;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.samples.cli.UsageException;
import org.jspecify.annotations.Nullable;

/** Sets the breakpoints at which a run has succeeded, though the program has not halted. */
final class EndPoints {
  private EndPoints() {}

  static void set(Lc4Debugger debugger, @Nullable String until) {
    if (until != null) {
      try {
        debugger.addBreakpoint(until.startsWith("0x") ? until.substring(1) : until);
      } catch (InvalidInputException e) {
        throw new UsageException("--until: " + e.diagnostics().get(0).message());
      }
    }
    stopAtEndOfUserStart(debugger.machine());
  }

  /**
   * The course's user_start.asm does not halt after main. It counts on a script's breakpoint at
   * END, and without one would run on into whatever function comes next.
   */
  private static void stopAtEndOfUserStart(Lc4Machine machine) {
    Integer end = machine.symbols().get("END");
    if (end != null && machine.memory(end) == 0 && machine.symbols().containsKey("USER_START")) {
      machine.addBreakpoint(end);
    }
  }
}
