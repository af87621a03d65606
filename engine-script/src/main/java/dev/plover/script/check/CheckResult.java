package dev.plover.script.check;

import dev.plover.api.Diagnostic;
import dev.plover.script.map.Grid;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.List;

/** The result of checking a game. */
public record CheckResult(
    SearchResult answer, List<Diagnostic> warnings, List<DeadEndRoute> deadEnds, boolean complete) {
  /** Checks a game from its start. */
  public static CheckResult of(Rules rules, Grid grid, State start, int maxStates) {
    Solver solver = new Solver(rules, start, maxStates);
    SearchResult answer = solver.prove();
    FatalSteps fatal =
        switch (answer.verdict()) {
          case WINNABLE -> solver.fatalSteps();
          case UNWINNABLE -> FatalSteps.NONE;
          case UNKNOWN -> FatalSteps.UNKNOWN;
        };
    DeadEndReport report = new DeadEndReport(rules, start, maxStates, fatal.steps());
    List<Diagnostic> warnings = Lints.of(rules.game(), grid, solver.reach(), report.mistakes());
    return new CheckResult(answer, warnings, report.nearestByRoom(), fatal.complete());
  }

  /** Returns the warnings that take no search. */
  public static List<Diagnostic> quickWarnings(Rules rules, Grid grid, State start) {
    return Lints.of(
        rules.game(), grid, new RelaxedReachability(rules).from(start, null), List.of());
  }
}
