package dev.plover.benchmarks.lc4;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * A program that halts with a checksum in R0.
 *
 * @param instructions how many its object file executes from reset to halt
 * @param lccWords the size of lcc's code for it, if it is written in C
 */
record Workload(String name, int checksum, long instructions, OptionalInt lccWords) {
  /** The least operating system that the workloads need. */
  static final String BOOT = "boot.obj";

  static List<Workload> all() {
    return new String(resource("expected.tsv"), UTF_8).lines().map(Workload::parse).toList();
  }

  static Workload named(String name) {
    return all().stream()
        .filter(workload -> workload.name.equals(name))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("there is no workload " + name));
  }

  static byte[] resource(String file) {
    try (InputStream in = Workload.class.getResourceAsStream(file)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the object files of the workloads and their operating system into a folder. */
  static void unpackAll(Path folder) throws IOException {
    Files.write(folder.resolve(BOOT), resource(BOOT));
    for (Workload workload : all()) {
      Files.write(folder.resolve(workload.objectFile()), resource(workload.objectFile()));
    }
  }

  static Source source(String file) {
    return Source.of(file, new String(resource(file), UTF_8));
  }

  private static Workload parse(String line) {
    String[] fields = line.split("\t", -1);
    return new Workload(
        fields[0],
        Integer.parseInt(fields[1].substring(1), 16),
        Long.parseLong(fields[2]),
        fields[3].equals("-") ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(fields[3])));
  }

  boolean isC() {
    return lccWords.isPresent();
  }

  String objectFile() {
    return name + ".obj";
  }

  /** Returns a machine that is ready to run this. */
  Lc4Machine load(Lc4Machine.Backend backend) {
    return load(Lc4.machine().backend(backend));
  }

  Lc4Machine load(Lc4Machine.Builder builder) {
    Lc4Machine machine = builder.build();
    machine.load(Lc4.read(BOOT, resource(BOOT)));
    machine.load(Lc4.read(objectFile(), resource(objectFile())));
    return machine;
  }

  /** Runs a fork of a loaded machine to its halt, and fails unless it did all the work right. */
  void runFork(Lc4Machine loaded) {
    Lc4Machine machine = loaded.fork();
    Stop stop = machine.run(Long.MAX_VALUE);
    checkResult(machine, stop);
    if (stop.instructions() != instructions) {
      throw new IllegalStateException(name + " took other steps than it should: " + stop);
    }
  }

  /** Fails unless a run of this, however it was compiled, has halted with the checksum. */
  void checkResult(Lc4Machine machine, Stop stop) {
    if (stop.reason() != Stop.Reason.HALTED || machine.register(0) != checksum) {
      throw new IllegalStateException(
          "%s ended with R0=x%04X: %s".formatted(name, machine.register(0), stop));
    }
  }
}
