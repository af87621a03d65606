package dev.plover.benchmarks.lc4;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.benchmarks.Scratch;
import dev.plover.benchmarks.TimedProcess;
import java.awt.GraphicsEnvironment;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The speed of {@code continue} in {@code plover lc4 sim} with its window open, beside the same
 * with {@code -t}. It needs a display. Arguments name the programs to run in place of the usual.
 */
public final class WindowSpeed {
  private static final List<String> PROGRAMS =
      List.of("alu", "video", "queens", "interp", "printing");
  private static final int TRIALS = 3;
  private static final int SECONDS = 3;

  /** Turns the halt trap into {@code JMP x8200}, so that a workload runs again and again. */
  private static final String REPEAT = "set x8025 xC9DA";

  private static final String PRINTING =
      """
      #include <stdio.h>
      int main(void) {
        unsigned i = 0;
        for (;;) printf("%u is the next number\\n", i++);
      }
      """;
  private static final Pattern COUNT = Pattern.compile("Instruction count: (\\d+)");

  private WindowSpeed() {}

  public static void main(String[] args) throws IOException {
    Path launcher = TimedProcess.builtLauncher();
    if (GraphicsEnvironment.isHeadless()) {
      throw new IllegalStateException("there is no display; run this under xvfb-run");
    }
    System.out.println("| Program | With -t, millions a second | With the window | Share |");
    for (String program : args.length == 0 ? PROGRAMS : List.of(args)) {
      List<Double> text = new ArrayList<>();
      List<Double> window = new ArrayList<>();
      try (Scratch scratch = new Scratch()) {
        List<String> command = new ArrayList<>(List.of(launcher.toString(), "lc4", "sim", "-g"));
        command.addAll(prepare(program, scratch.folder()));
        for (int trial = 0; trial < TRIALS; trial++) {
          text.add(
              speed(scratch.folder(), Stream.concat(command.stream(), Stream.of("-t")).toList()));
          window.add(speed(scratch.folder(), command));
        }
      }
      double alone = TimedProcess.median(text);
      double watched = TimedProcess.median(window);
      System.out.printf(
          "| `%s` | %,.0f | %,.0f | %.0f%% |%n", program, alone, watched, 100 * watched / alone);
    }
  }

  /** Writes a program's files, and returns the arguments that load it. */
  private static List<String> prepare(String program, Path folder) throws IOException {
    if (program.equals("printing")) {
      Files.writeString(folder.resolve("printing.c"), PRINTING);
      return List.of("printing.c");
    }
    List<String> files = List.of(Workload.BOOT, Workload.named(program).objectFile());
    for (String file : files) {
      Files.write(folder.resolve(file), Workload.resource(file));
    }
    return Stream.concat(files.stream(), Stream.of("-e", REPEAT)).toList();
  }

  /** Returns millions of instructions a second in the third of three runs of one process. */
  private static double speed(Path folder, List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    try (PrintWriter in = new PrintWriter(process.getOutputStream(), /* autoFlush= */ true, UTF_8);
        BufferedReader out = process.inputReader(UTF_8)) {
      run(in, out);
      long before = run(in, out);
      long start = System.nanoTime();
      long after = run(in, out);
      return (after - before) * 1e3 / (System.nanoTime() - start);
    } finally {
      process.destroy();
      process.onExit().join();
    }
  }

  /** Continues for a while, stops, and returns the count of instructions since the start. */
  private static long run(PrintWriter in, BufferedReader out) throws IOException {
    in.println("continue");
    awaitLine(out, "use the 'stop' command");
    CompletableFuture.delayedExecutor(SECONDS, TimeUnit.SECONDS)
        .execute(() -> in.println("stop\ncounters"));
    awaitLine(out, "Stopped at");
    return COUNT
        .matcher(awaitLine(out, "Cycle count"))
        .results()
        .mapToLong(count -> Long.parseLong(count.group(1)))
        .findFirst()
        .orElseThrow();
  }

  private static String awaitLine(BufferedReader out, String start) throws IOException {
    for (String line = out.readLine(); line != null; line = out.readLine()) {
      if (line.startsWith(start)) {
        return line;
      }
      if (line.contains("Exception") || line.startsWith("Halted") || line.startsWith("plover:")) {
        throw new IllegalStateException("the run did not go on as it should: " + line);
      }
    }
    throw new IllegalStateException("the simulator ended before it printed " + start);
  }
}
