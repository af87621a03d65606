package dev.plover.samples.lc4.run;

import dev.plover.api.lc4.ExitMonitor;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import java.util.HexFormat;
import java.util.Optional;

/** Says on standard error how a run ended. */
final class RunReport {
  private final Host host;
  private final Lc4Debugger debugger;
  private final Lc4Machine machine;
  private final ExitMonitor exit;

  RunReport(Host host, Lc4Debugger debugger, ExitMonitor exit) {
    this.host = host;
    this.debugger = debugger;
    this.exit = exit;
    this.machine = debugger.machine();
  }

  /** Explains any end but the expected one, and returns the status for it. */
  ExitStatus explain(Pause pause, RunOptions options) {
    exit.missingTrap().ifPresent(host::warning);
    if (exit.aborted().isPresent()) {
      host.error(exit.aborted().get());
      return ExitStatus.FAULT;
    }
    return switch (pause.reason()) {
      case HALTED -> {
        if (options.until != null) {
          host.warning("the program halted before " + options.until);
        }
        yield options.exitStatus ? new ExitStatus(exit.status() & 0xFF) : ExitStatus.SUCCESS;
      }
      case BREAKPOINT, REQUESTED, ARRIVED, WATCHPOINT, OUT_OF_SCOPE, START_OF_RECORD ->
          ExitStatus.SUCCESS;
      case FAULT -> {
        host.error(debugger.explain(pause.fault().orElseThrow()));
        suggestChecks(options);
        yield ExitStatus.FAULT;
      }
      case FINDING -> {
        host.error(pause.finding().orElseThrow().report());
        yield ExitStatus.FAULT;
      }
      case WAITING_FOR_KEY, WAITING_FOR_TIMER, BUDGET_SPENT -> {
        if (machine.instructions() >= options.maxSteps) {
          host.error("still running after " + options.maxSteps + " instructions" + place());
          suggestChecks(options);
          yield ExitStatus.BUDGET_SPENT;
        }
        host.error("input ended while the program was waiting for a key" + place());
        yield ExitStatus.INPUT_ENDED;
      }
    };
  }

  private void suggestChecks(RunOptions options) {
    if (!options.isChecked()) {
      host.note("the cause may lie earlier; run it with --check to stop at the first mistake");
    }
  }

  void printNotes() {
    host.report(machine.notes());
  }

  private String place() {
    Optional<SourceLine> line = machine.sourceLine(machine.pc());
    return ", at " + hex(machine.pc()) + (line.isPresent() ? " (" + line.get() + ")" : "");
  }

  /** Avoids String.format, whose first use takes longer than a short program runs. */
  void printStatistics(long nanos) {
    StringBuilder line = new StringBuilder();
    for (int number = 0; number < 8; number++) {
      line.append('R').append(number).append('=').append(hex(machine.register(number))).append(' ');
    }
    long instructions = machine.instructions();
    line.append("PC=").append(hex(machine.pc()));
    line.append(" instructions=").append(instructions);
    line.append(" seconds=").append(decimal(nanos / 1e9, 6));
    line.append(" mips=").append(decimal(instructions * 1e3 / Math.max(1, nanos), 2));
    host.err().append(line).append('\n').flush();
  }

  private static String hex(int word) {
    return "x" + HexFormat.of().withUpperCase().toHexDigits((short) word);
  }

  private static String decimal(double value, int places) {
    long unit = (long) Math.pow(10, places);
    long scaled = Math.round(value * unit);
    return scaled / unit + "." + Long.toString(unit + scaled % unit).substring(1);
  }
}
