package dev.plover.samples.maze;

import dev.plover.api.maze.WalkReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The walks of some strategies through some mazes, as tables whose first row is the header. */
final class Comparison {
  /** The counts alone, since a walk holds on to its maze and its trail. */
  private record Entry(
      String maze,
      Optional<Integer> shortest,
      int strategy,
      Walk.Outcome outcome,
      long questions,
      long stepsOut,
      long stepsBack,
      long turns,
      String failure) {}

  private final List<String> strategies;
  private final List<Entry> entries = new ArrayList<>();

  Comparison(List<String> strategies) {
    this.strategies = strategies;
  }

  void add(String maze, Optional<Integer> shortest, int strategy, Walk walk) {
    WalkReport report = walk.report();
    entries.add(
        new Entry(
            maze,
            shortest,
            strategy,
            walk.outcome(),
            report.questions(),
            report.stepsOut(),
            report.stepsBack(),
            report.turns(),
            walk.failure().orElse("")));
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  /** Returns a row for each walk. */
  List<List<?>> walks() {
    List<List<?>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "maze",
            "shortest",
            "strategy",
            "result",
            "questions",
            "steps_out",
            "steps_back",
            "turns",
            "failure"));
    for (Entry entry : entries) {
      rows.add(
          List.of(
              entry.maze(),
              entry.shortest().isPresent() ? entry.shortest().get() : "none",
              strategies.get(entry.strategy()),
              Converters.nameOf(entry.outcome()),
              entry.questions(),
              entry.stepsOut(),
              entry.stepsBack(),
              entry.turns(),
              entry.failure()));
    }
    return rows;
  }

  /** Returns a row for each strategy: how its walks ended, and the means of those that found. */
  List<List<?>> totals() {
    List<List<?>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "strategy",
            "found",
            "not_found",
            "out_of_budget",
            "failed",
            "mean_questions",
            "mean_steps_out",
            "mean_steps_back"));
    for (int strategy = 0; strategy < strategies.size(); strategy++) {
      List<Object> row = new ArrayList<>(List.of(strategies.get(strategy)));
      for (Walk.Outcome outcome : Walk.Outcome.values()) {
        row.add(entriesOf(strategy, outcome).size());
      }
      List<Entry> found = entriesOf(strategy, Walk.Outcome.FOUND);
      row.add(mean(found, Entry::questions));
      row.add(mean(found, Entry::stepsOut));
      row.add(mean(found, Entry::stepsBack));
      rows.add(row);
    }
    return rows;
  }

  private List<Entry> entriesOf(int strategy, Walk.Outcome outcome) {
    return entries.stream()
        .filter(entry -> entry.strategy() == strategy && entry.outcome() == outcome)
        .toList();
  }

  private static Object mean(List<Entry> entries, ToLongFunction<Entry> count) {
    return entries.isEmpty()
        ? "-"
        : Math.round(entries.stream().mapToLong(count).average().orElseThrow());
  }
}
