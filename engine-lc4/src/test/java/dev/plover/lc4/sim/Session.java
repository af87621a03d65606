package dev.plover.lc4.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.EagerJit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A simulator with everything that it says written down. */
final class Session {
  final StringBuilder console = new StringBuilder();
  final List<String> notes = new ArrayList<>();
  final List<Diagnostic> diagnostics = new ArrayList<>();
  final MemoryFiles files;
  final Lc4Simulator simulator;
  private final List<String> output = new ArrayList<>();

  /** Starts with prog.asm and os.asm loaded: see the case named defects-record. */
  static Session loaded(UnaryOperator<Lc4Simulator.Builder> options) {
    return loaded(Lc4Machine.Backend.JIT, options);
  }

  static Session loaded(Lc4Machine.Backend backend, UnaryOperator<Lc4Simulator.Builder> options) {
    MemoryFiles files;
    try {
      files = MemoryFiles.copyOf(RecordedCasesTest.CASES.resolve("defects-record"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Session session = new Session(files, backend, options);
    session.script("as os os", "as prog prog", "ld os", "ld prog");
    return session;
  }

  static Session loaded() {
    return loaded(builder -> builder);
  }

  Session(MemoryFiles files) {
    this(files, Lc4Machine.Backend.JIT, builder -> builder);
  }

  Session(
      MemoryFiles files, Lc4Machine.Backend backend, UnaryOperator<Lc4Simulator.Builder> options) {
    this.files = files;
    Lc4Machine machine =
        EagerJit.machine().backend(backend).bundledOs(false).console(console::append).build();
    simulator =
        options
            .apply(Lc4.simulator(files))
            .machine(machine)
            .output(output::add)
            .notes(notes::add)
            .diagnostics(diagnostics::addAll)
            .build();
  }

  /** Carries out lines as a script, and returns their replies. */
  List<String> script(String... lines) {
    simulator.submit(Source.of("script.txt", String.join("\n", lines)));
    return finish();
  }

  /** Carries out lines as typed at the prompt, and returns their replies. */
  List<String> typed(String... lines) {
    for (String line : lines) {
      simulator.submit(line);
    }
    return finish();
  }

  List<String> takeOutput() {
    List<String> lines = List.copyOf(output);
    output.clear();
    return lines;
  }

  private List<String> finish() {
    notes.clear();
    assertThat(simulator.run(50_000_000)).isIn(Status.IDLE, Status.ENDED);
    return takeOutput();
  }
}
