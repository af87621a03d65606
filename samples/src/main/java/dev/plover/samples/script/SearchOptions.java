package dev.plover.samples.script;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Solution;
import dev.plover.api.support.CommonCode;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import picocli.CommandLine.Option;

/** The budget of a command that searches a game, and how its verdict ends the command. */
final class SearchOptions {
  @Option(
      names = "--max-states",
      paramLabel = "N",
      description = "The states that a search may hold (default: 5000000).")
  int maxStates = GameScript.DEFAULT_MAX_STATES;

  /** Runs a search with this budget. */
  <T> T run(Host host, IntFunction<T> search) {
    return Progress.during(
        host, "Searching", () -> UsageException.whenRefused(() -> search.apply(maxStates)));
  }

  /** Says that the budget left something open. */
  void reportShortfall(Host host, Path file, String whatIsOpen) {
    String message = whatIsOpen + " (--max-states is " + maxStates + ")";
    host.report(
        List.of(
            CommonCode.BUDGET_SPENT.diagnostic(
                Diagnostic.Severity.NOTE, file.toString(), message)));
  }

  /** Says why there is no walkthrough, if there is none, and returns the command's status. */
  ExitStatus conclude(Host host, Path file, Solution solution) {
    host.report(solution.blockers());
    return switch (solution.verdict()) {
      case WINNABLE -> ExitStatus.SUCCESS;
      case UNWINNABLE -> ExitStatus.NO;
      case UNKNOWN -> {
        reportShortfall(host, file, "the search ran out of budget, so the verdict is unknown");
        yield ExitStatus.BUDGET_SPENT;
      }
    };
  }
}
