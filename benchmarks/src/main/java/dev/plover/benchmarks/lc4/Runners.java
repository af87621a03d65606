package dev.plover.benchmarks.lc4;

import com.google.common.math.LongMath;
import dev.plover.benchmarks.TimedProcess;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The processes that can run a workload, in a folder that holds its files. */
final class Runners {
  private static final String BASELINE = "lc4-baseline.c";
  private static final Pattern MIPS = Pattern.compile("mips=([0-9.]+)");

  private final Path folder;
  private final Path baseline;

  /** Writes the workloads into the folder, and compiles the C interpreter there. */
  Runners(Path folder) throws IOException {
    this.folder = folder;
    this.baseline = folder.resolve("lc4-baseline");
    Files.write(folder.resolve(BASELINE), Workload.resource(BASELINE));
    Workload.unpackAll(folder);
    TimedProcess.run(folder, "cc", "-O2", "-o", baseline, BASELINE).expect("");
  }

  TimedProcess baseline(Workload workload) throws IOException {
    return TimedProcess.run(folder, baseline, Workload.BOOT, workload.objectFile())
        .expect(checksum(workload));
  }

  /** Translates a workload to C and compiles that, and returns the executable. */
  Path translateAheadOfTime(Workload workload) throws IOException {
    Path executable = folder.resolve(workload.name() + "-native");
    Path source = folder.resolve(workload.name() + "-native.c");
    List<byte[]> objects =
        List.of(Workload.resource(Workload.BOOT), Workload.resource(workload.objectFile()));
    Files.writeString(source, AheadOfTimeTranslator.toC(objects));
    TimedProcess.run(folder, "cc", "-O2", "-o", executable, source).expect("");
    return executable;
  }

  /** Runs a translated workload as many times as a long trial does. */
  TimedProcess aheadOfTime(Path executable, Workload workload) throws IOException {
    long runs = LongMath.divide(Trial.LONG_RUN, workload.instructions(), RoundingMode.CEILING);
    return TimedProcess.run(folder, executable, runs)
        .expect(checksum(workload) + " instructions=" + runs * workload.instructions());
  }

  TimedProcess plover(Path launcher, Workload workload) throws IOException {
    String program = workload.objectFile();
    return TimedProcess.run(folder, launcher, "lc4", "run", "--stats", Workload.BOOT, program)
        .expect(checksum(workload));
  }

  TimedProcess trial(Trial trial, Workload workload) throws IOException {
    return TimedProcess.java(folder, Trial.class, trial.name(), workload.name());
  }

  double pennSimMips(Path jar, Workload workload) throws IOException {
    return PennSim.mips(jar, folder, workload);
  }

  /** Returns the speed that a process measured for itself. */
  static double reportedMips(TimedProcess process) {
    Matcher matcher = MIPS.matcher(process.output());
    if (!matcher.find()) {
      throw new IllegalStateException("no speed in: " + process.output());
    }
    return Double.parseDouble(matcher.group(1));
  }

  private static String checksum(Workload workload) {
    return "R0=x%04X".formatted(workload.checksum());
  }
}
