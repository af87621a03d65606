package dev.plover.samples.script;

import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Verdict;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = {
      "Report every error, warning and dead end, and prove that the game can be won.",
      "Exits 1 if it cannot, 3 if the script has errors, and 5 if the search is too large."
    },
    footer = {"%nExample:", "  plover script check samples/games/lighthouse.txt"})
final class CheckCommand extends PloverCommand {
  @Mixin ScriptFile file;
  @Mixin SearchOptions search;

  @Option(
      names = "--strict",
      description = "Exit 1 on any warning or dead end, and 5 if some may have been missed.")
  boolean strict;

  @Override
  protected ExitStatus run(Host host) {
    GameScript script = file.compile(host);
    CheckReport report = search.run(host, script::check);
    Solution solution = report.solution();
    host.report(report.warnings());
    ExitStatus status = search.conclude(host, file.path, solution);
    if (solution.verdict() == Verdict.WINNABLE && !report.isComplete()) {
      search.reportShortfall(host, file.path, "the game is too large to search for every dead end");
    }
    host.out().print(file.path + ": " + describe(solution) + "\n");
    if (!strict) {
      return status;
    } else if (!report.warnings().isEmpty()) {
      return ExitStatus.NO;
    }
    return report.isComplete() ? status : ExitStatus.BUDGET_SPENT;
  }

  private static String describe(Solution solution) {
    int steps = solution.steps().size();
    return switch (solution.verdict()) {
      case WINNABLE ->
          "winnable in "
              + steps
              + (steps == 1 ? " step" : " steps")
              + (solution.isShortest() ? "" : " or fewer");
      case UNWINNABLE -> "unwinnable";
      case UNKNOWN -> "unknown";
    };
  }
}
