package dev.plover.benchmarks.lc4;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.plover.benchmarks.TimedProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Samples PennSim 1.4.2 in text mode, since its whole run of a workload takes most of a minute. */
final class PennSim {
  private static final Duration SAMPLE = Duration.ofSeconds(5);

  private PennSim() {}

  /** Runs a workload whose files are in the folder, and returns the speed by PennSim's counter. */
  static double mips(Path jar, Path folder, Workload workload) throws IOException {
    Process process =
        new ProcessBuilder(TimedProcess.JAVA.toString(), "-jar", jar.toString(), "-t")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    try (BufferedReader replies = process.inputReader(UTF_8);
        PrintStream commands = new PrintStream(process.getOutputStream(), true, UTF_8)) {
      commands.printf("ld boot%nld %s%ncontinue%n", workload.name());
      await(replies, "interrupt execution|Exception");
      long start = System.nanoTime();
      Uninterruptibles.sleepUninterruptibly(SAMPLE);
      commands.printf("stop%ncounters%nquit%n");
      long instructions = Long.parseLong(await(replies, "Instruction count: (\\d+)").group(1));
      return instructions * 1e3 / (System.nanoTime() - start);
    } finally {
      process.destroyForcibly();
    }
  }

  private static Matcher await(BufferedReader replies, String regex) throws IOException {
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      Matcher matcher = Pattern.compile(regex).matcher(line);
      if (matcher.find()) {
        return matcher;
      }
    }
    throw new IOException("PennSim never printed '" + regex + "'; is it version 1.4.2?");
  }
}
