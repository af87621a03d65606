package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.benchmarks.TimedProcess;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The start of a run, in a fresh JVM with no flags.
 *
 * @param millis the time from the first instruction to each of some counts of instructions
 * @param classes how many classes the JVM had loaded by the end
 */
record FreshRun(List<Double> millis, int classes) {
  /** Takes an engine, the counts and the object files, the last two joined by commas. */
  public static void main(String[] args) throws IOException {
    Lc4Machine machine = Engine.valueOf(args[0]).builder().build();
    for (String file : args[2].split(",", -1)) {
      machine.load(Lc4.read(file, Files.readAllBytes(Path.of(file))));
    }
    String[] counts = args[1].split(",", -1);
    long[] nanos = new long[counts.length];
    long start = System.nanoTime();
    for (int i = 0; i < counts.length; i++) {
      Stop stop = machine.run(Long.parseLong(counts[i]) - machine.instructions());
      nanos[i] = System.nanoTime() - start;
      if (stop.reason() != Stop.Reason.BUDGET_SPENT) {
        throw new IllegalStateException("the program stopped early: " + stop);
      }
    }
    for (long time : nanos) {
      System.out.println(time / 1e6);
    }
    System.out.println(ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount());
    System.exit(0);
  }

  /** Returns each engine's medians over some rounds, in which the engines take turns. */
  static Map<Engine, FreshRun> compare(Path folder, int rounds, List<Long> counts, String... files)
      throws IOException {
    String joinedCounts = counts.stream().map(String::valueOf).collect(Collectors.joining(","));
    Map<Engine, List<double[]>> samples = new EnumMap<>(Engine.class);
    for (int round = 0; round < rounds; round++) {
      for (Engine engine : Engine.values()) {
        TimedProcess process =
            TimedProcess.java(
                folder, FreshRun.class, engine.name(), joinedCounts, String.join(",", files));
        samples
            .computeIfAbsent(engine, unused -> new ArrayList<>())
            .add(numbersIn(process.output()));
      }
    }
    Map<Engine, FreshRun> medians = new EnumMap<>(Engine.class);
    samples.forEach(
        (engine, runs) -> {
          List<Double> millis =
              IntStream.range(0, counts.size()).mapToObj(i -> median(runs, i)).toList();
          medians.put(engine, new FreshRun(millis, (int) median(runs, counts.size())));
        });
    return medians;
  }

  private static double[] numbersIn(String output) {
    return Arrays.stream(output.strip().split("\\s+")).mapToDouble(Double::parseDouble).toArray();
  }

  private static double median(List<double[]> runs, int column) {
    return TimedProcess.median(runs.stream().map(run -> run[column]).toList());
  }
}
