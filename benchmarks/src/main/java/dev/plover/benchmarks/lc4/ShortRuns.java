package dev.plover.benchmarks.lc4;

import static java.util.Objects.requireNonNull;

import dev.plover.benchmarks.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints the JIT's time over the interpreter's for the first instructions of a fresh process. */
public final class ShortRuns {
  private static final int ROUNDS = 5;
  private static final List<Long> COUNTS =
      List.of(1_000_000L, 3_000_000L, 10_000_000L, 20_000_000L, 30_000_000L, 60_000_000L);

  private ShortRuns() {}

  public static void main(String[] args) throws IOException {
    System.out.println(
        "The interpreter's milliseconds; then the JIT's time over that, alone and with an"
            + " executor.\n");
    Table.printHeader("Workload", COUNTS.stream().map(n -> n / 1_000_000 + " million").toList());
    try (Scratch scratch = new Scratch()) {
      Workload.unpackAll(scratch.folder());
      for (Workload workload : Workload.all()) {
        Map<Engine, FreshRun> runs =
            FreshRun.compare(
                scratch.folder(), ROUNDS, COUNTS, Workload.BOOT, workload.objectFile());
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < COUNTS.size(); i++) {
          cells.add(cell(runs, i));
        }
        Table.printRow(workload.name(), cells);
      }
    }
  }

  /** Describes the engines' times to one of the counts. */
  static String cell(Map<Engine, FreshRun> runs, int index) {
    double interpreter = requireNonNull(runs.get(Engine.INTERPRETER)).millis().get(index);
    return String.format(
        Locale.ROOT,
        "%.0f; %.2f, %.2f",
        interpreter,
        requireNonNull(runs.get(Engine.JIT)).millis().get(index) / interpreter,
        requireNonNull(runs.get(Engine.JIT_WITH_EXECUTOR)).millis().get(index) / interpreter);
  }
}
