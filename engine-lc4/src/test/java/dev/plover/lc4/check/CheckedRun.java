package dev.plover.lc4.check;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A program that has run to its end, and the ways to build one. */
record CheckedRun(Lc4Machine machine, Stop stop, String output) {
  static final Path CASES = Path.of("src/test/resources/cases");

  static CheckedRun of(Program program) {
    return of(Lc4.machine().check(true), program);
  }

  static CheckedRun of(Lc4Machine.Builder builder, Program program) {
    StringBuilder output = new StringBuilder();
    Lc4Machine machine = builder.console(output::append).build();
    machine.load(program);
    Stop stop = machine.run(100_000_000);
    return new CheckedRun(machine, stop, output.toString());
  }

  /** Links sources, with the C among them built for checking. */
  static Program build(List<Source> sources) {
    return build(Lc4.compiler().checked(true), sources);
  }

  static Program build(CCompiler.Builder compiler, List<Source> sources) {
    return Lc4.linker().compiler(compiler.build()).build().link(sources);
  }

  /** Returns a file, or the files of a folder. */
  static List<Source> sources(Path path) {
    List<Path> files = Files.isDirectory(path) ? list(path) : List.of(path);
    return files.stream().map(CheckedRun::source).toList();
  }

  static List<Source> wrongCase(String name) {
    return sources(CASES.resolve("check/wrong").resolve(name));
  }

  static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Source source(Path file) {
    try {
      return Source.of(file.getFileName().toString(), Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Finding finding() {
    return stop.finding().orElseThrow(() -> new AssertionError("nothing was found: " + stop));
  }

  /** Returns the report of the finding, or else why the run stopped. */
  String outcome() {
    return stop.finding().map(Finding::report).orElse(stop.reason().name());
  }
}
