package dev.plover.script.check;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.Verdict;
import dev.plover.script.map.Grid;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.List;

/** The result of checking a game. */
public record Findings(
    Answer answer, List<Diagnostic> warnings, List<Trap> traps, boolean complete) {
  /** Checks a game from its start. */
  public static Findings of(Rules rules, Grid grid, State start, int maxStates) {
    Solver solver = new Solver(rules, start, maxStates);
    Answer answer = solver.prove();
    DeadEnds.Result deadEnds =
        answer.verdict() == Verdict.WINNABLE
            ? solver.deadEnds()
            : new DeadEnds.Result(List.of(), answer.verdict() == Verdict.UNWINNABLE);
    List<Diagnostic> warnings = Warnings.of(rules.game(), grid, solver.reach(), deadEnds.traps());
    return new Findings(answer, warnings, deadEnds.traps(), deadEnds.complete());
  }

  /** Returns the warnings that take no search. */
  public static List<Diagnostic> quickWarnings(Rules rules, Grid grid, State start) {
    return Warnings.of(rules.game(), grid, new Optimist(rules).from(start, null), List.of());
  }
}
