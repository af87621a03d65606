package dev.plover.benchmarks.lc4;

import static dev.plover.benchmarks.lc4.Runners.reportedMips;
import static java.util.Objects.requireNonNull;

import dev.plover.benchmarks.Scratch;
import dev.plover.benchmarks.TimedProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints each of the machine's speeds beside the C interpreter's. Run it from the project's root.
 * Its one optional argument is the path of PennSim 1.4.2's jar.
 */
public final class Comparison {
  /** Runners take turns, so that a slow spell of the computer falls on all of them. */
  private static final int ROUNDS = 3;

  private static final String BASELINE = "C baseline";
  private static final String WHOLE_BASELINE = "C process";
  private static final String COLD = "Cold process";
  private static final String PENNSIM = "PennSim 1.4.2";

  private final Runners runners;
  private final Path launcher;
  private final @Nullable Path pennSim;
  private final Map<String, List<Double>> ratios = new LinkedHashMap<>();

  private Comparison(Runners runners, Path launcher, @Nullable Path pennSim) {
    this.runners = runners;
    this.launcher = launcher;
    this.pennSim = pennSim;
  }

  public static void main(String[] args) throws IOException {
    Path pennSim = args.length == 0 ? null : Path.of(args[0]).toAbsolutePath();
    if (args.length > 1 || (pennSim != null && !Files.isRegularFile(pennSim))) {
      System.err.println("The only argument is an optional path of PennSim 1.4.2's jar.");
      System.exit(2);
    }
    Path launcher = TimedProcess.builtLauncher();
    try (Scratch scratch = new Scratch()) {
      new Comparison(new Runners(scratch.folder()), launcher, pennSim).print();
    }
  }

  private void print() throws IOException {
    System.out.println(
        "Millions of instructions a second (and times the baseline), median of 3.\n");
    List<String> columns =
        new ArrayList<>(List.of("Interpreter", "JIT, warm", "JIT, first 3G", COLD));
    if (pennSim != null) {
      columns.add(PENNSIM);
    }
    printRow("Workload", BASELINE, columns);
    printRow("---", "--:", columns.stream().map(unused -> "--:").toList());
    for (Workload workload : Workload.all()) {
      printWorkload(workload);
    }
    printRow("Geometric mean", "", ratios.values().stream().map(Comparison::mean).toList());
  }

  private void printWorkload(Workload workload) throws IOException {
    Map<String, List<Double>> samples = new LinkedHashMap<>();
    for (int round = 0; round < ROUNDS; round++) {
      TimedProcess baseline = runners.baseline(workload);
      add(samples, BASELINE, reportedMips(baseline));
      add(samples, WHOLE_BASELINE, wholeMips(baseline, workload));
      for (Trial trial : List.of(Trial.INTERPRETER, Trial.WARM, Trial.WARM_UP_COUNTED)) {
        add(samples, trial.name(), reportedMips(runners.trial(trial, workload)));
      }
      add(samples, COLD, wholeMips(runners.plover(launcher, workload), workload));
    }
    if (pennSim != null) {
      add(samples, PENNSIM, runners.pennSimMips(pennSim, workload));
    }
    double baseline = TimedProcess.median(requireNonNull(samples.remove(BASELINE)));
    double wholeBaseline = TimedProcess.median(requireNonNull(samples.remove(WHOLE_BASELINE)));
    List<String> cells = new ArrayList<>();
    samples.forEach(
        (column, values) -> {
          double mips = TimedProcess.median(values);
          double ratio = mips / (column.equals(COLD) ? wholeBaseline : baseline);
          add(ratios, column, ratio);
          cells.add(String.format(Locale.ROOT, "%,.0f (%s)", mips, times(ratio)));
        });
    printRow(workload.name(), Long.toString(Math.round(baseline)), cells);
  }

  private static double wholeMips(TimedProcess process, Workload workload) {
    return workload.instructions() / process.seconds() / 1e6;
  }

  private static void add(Map<String, List<Double>> lists, String column, double value) {
    lists.computeIfAbsent(column, unused -> new ArrayList<>()).add(value);
  }

  private static String mean(List<Double> values) {
    return times(geometricMean(values));
  }

  static double geometricMean(List<Double> values) {
    return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, ratio < 0.1 ? "%.3fx" : ratio < 2 ? "%.2fx" : "%.1fx", ratio);
  }

  private static void printRow(String workload, String baseline, List<String> cells) {
    Table.printRow(workload, Stream.concat(Stream.of(baseline), cells.stream()).toList());
  }
}
