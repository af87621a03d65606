package dev.plover.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A process that ran to its end with no input.
 *
 * @param output its standard output and error
 * @param seconds its whole life, by the wall clock
 */
public record TimedProcess(List<String> command, int status, String output, double seconds) {
  /** The JVM that runs the benchmarks. */
  public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  /** Runs a command, given as words and paths, in a folder. */
  public static TimedProcess run(Path folder, Object... words) throws IOException {
    List<String> command = Arrays.stream(words).map(String::valueOf).toList();
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    long start = System.nanoTime();
    Process process = builder.redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    return new TimedProcess(command, status, output, (System.nanoTime() - start) / 1e9);
  }

  /** Runs one of the benchmarks' own classes in a fresh JVM. */
  public static TimedProcess java(Path folder, Class<?> main, String... args) throws IOException {
    String separator = System.getProperty("path.separator");
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(separator, -1))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(separator));
    List<Object> words = new ArrayList<>(List.of(JAVA, "-cp", classPath, main.getName()));
    words.addAll(List.of(args));
    return run(folder, words.toArray()).expect("");
  }

  /** Returns the working directory's {@code ./plover}, having let it build whatever it needs. */
  public static Path builtLauncher() throws IOException {
    Path launcher = Path.of("plover").toAbsolutePath();
    run(Path.of("."), launcher, "--version").expect("plover");
    return launcher;
  }

  public static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }

  /** Fails unless the process succeeded and printed the text. */
  public TimedProcess expect(String text) {
    return expect(0, text);
  }

  /** Fails unless the process ended with the status and printed the text. */
  public TimedProcess expect(int expectedStatus, String text) {
    if (status != expectedStatus || !output.contains(text)) {
      throw new IllegalStateException(
          "expected status " + expectedStatus + " and '" + text + "' from " + this);
    }
    return this;
  }
}
