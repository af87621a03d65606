package dev.plover.samples.script;

import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.text.VisibleText;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.SaveFiles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = {
      "Print a shortest walkthrough. A step is one move or one action.",
      "Exits 1 if there is none, and 5 if the search is too large."
    },
    footer = {
      "%nExample:",
      "  plover script solve game.txt --inputs | plover script play game.txt"
    })
final class SolveCommand extends PloverCommand {
  @Mixin ScriptFile file;
  @Mixin SearchOptions search;

  @Option(names = "--inputs", description = "Print only the lines to type into play.")
  boolean inputs;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Start from a saved game, which may be older than the script.")
  @Nullable Path saved;

  @Override
  protected ExitStatus run(Host host) {
    GameScript script = file.compile(host);
    ScriptWorld world = script.start();
    if (saved != null) {
      host.report(world.resume(new SaveFiles(host).read(saved)));
    }
    Solution solution = search.run(host, world::solve);
    if (inputs) {
      printInputs(host, world, solution.steps());
    } else {
      printSteps(host, solution);
    }
    if (solution.verdict() == Verdict.WINNABLE && !solution.isShortest()) {
      host.out().flush();
      search.reportShortfall(host, file.path, "this walkthrough wins, but may not be the shortest");
    }
    return search.conclude(host, file.path, solution);
  }

  private static void printSteps(Host host, Solution solution) {
    String count =
        switch (solution.verdict()) {
          case WINNABLE -> String.valueOf(solution.steps().size());
          case UNWINNABLE -> "none";
          case UNKNOWN -> "unknown";
        };
    host.out().print("steps: " + count + "\n");
    for (Choice step : solution.steps()) {
      host.out().print(VisibleText.of(step.label()) + "\n");
    }
  }

  private static void printInputs(Host host, ScriptWorld world, List<Choice> steps) {
    for (Choice step : steps) {
      for (int number : world.menu().numbersFor(step)) {
        host.out().print(number + "\n");
      }
      world.choose(step);
    }
  }
}
