package dev.plover.benchmarks.lc4;

import static dev.plover.benchmarks.lc4.Runners.reportedMips;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.plover.benchmarks.Scratch;
import dev.plover.benchmarks.TimedProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the JIT's speed on the C workloads beside that of their translation ahead of time. */
public final class LongRuns {
  private static final int ROUNDS = 3;
  private static final List<Trial> TRIALS =
      List.of(Trial.WARM_UP_COUNTED, Trial.WARM_UP_COUNTED_WITH_EXECUTOR, Trial.WARM);

  private LongRuns() {}

  public static void main(String[] args) throws IOException {
    System.out.println("Millions of instructions a second (and the share of the first column).\n");
    Table.printHeader("Workload", List.of("Ahead of time", "JIT", "With an executor", "Warm"));
    ListMultimap<Trial, Double> shares = ArrayListMultimap.create();
    try (Scratch scratch = new Scratch()) {
      Runners runners = new Runners(scratch.folder());
      for (Workload workload : Workload.all()) {
        if (workload.isC()) {
          measure(runners, workload, shares);
        }
      }
    }
    List<String> means = new ArrayList<>(List.of(""));
    TRIALS.forEach(trial -> means.add(percent(Comparison.geometricMean(shares.get(trial)))));
    Table.printRow("Geometric mean", means);
  }

  private static void measure(
      Runners runners, Workload workload, ListMultimap<Trial, Double> shares) throws IOException {
    Path translated = runners.translateAheadOfTime(workload);
    List<Double> peer = new ArrayList<>();
    ListMultimap<Trial, Double> samples = ArrayListMultimap.create();
    for (int round = 0; round < ROUNDS; round++) {
      peer.add(reportedMips(runners.aheadOfTime(translated, workload)));
      for (Trial trial : TRIALS) {
        samples.put(trial, reportedMips(runners.trial(trial, workload)));
      }
    }
    double peerMips = TimedProcess.median(peer);
    List<String> cells = new ArrayList<>(List.of(String.format(Locale.ROOT, "%,.0f", peerMips)));
    for (Trial trial : TRIALS) {
      double mips = TimedProcess.median(samples.get(trial));
      shares.put(trial, mips / peerMips);
      cells.add(String.format(Locale.ROOT, "%,.0f (%s)", mips, percent(mips / peerMips)));
    }
    Table.printRow(workload.name(), cells);
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
