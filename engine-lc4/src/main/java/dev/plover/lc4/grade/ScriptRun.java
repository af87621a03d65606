package dev.plover.lc4.grade;

import com.google.common.primitives.Bytes;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.sim.SimulatorBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One run of a PennSim script. Its files are those of the build, and what it writes stays here. */
final class ScriptRun implements SimulatorFiles {
  private static final int MAX_WRITTEN_BYTES = 32 << 20;
  private static final int MAX_LINES_SHOWN = 12;

  private final AssignmentSettings settings;
  private final Map<String, ProgramFile> readable = new HashMap<>();
  private final Map<String, ByteArrayOutputStream> written = new LinkedHashMap<>();
  private final List<String> complaints = new ArrayList<>();
  private final List<String> problems;
  private long bytesWritten;

  ScriptRun(AssignmentSettings settings, Build build) {
    this.settings = settings;
    problems = build.problems();
    Stream.of(
            build.files().standIns(),
            build.files().own(),
            build.compiled(),
            settings.given().values())
        .flatMap(Collection::stream)
        .forEach(file -> readable.put(FilePaths.key(file.name()), file));
  }

  Observation observe(TestRun run, Recording recording, long maxSteps) {
    // Given on demand, since a script's "reset" would discard keys that were already waiting.
    Iterator<String> keys = List.of(run.setup().input()).iterator();
    Lc4Machine machine =
        settings
            .machine()
            .bundledOs(false)
            .haltAtEnd(false)
            .keyboard(() -> keys.hasNext() ? keys.next() : "")
            .build();
    recording.attachTo(machine);
    boolean succeeded;
    try (Lc4Simulator simulator =
        new SimulatorBuilder(this)
            .machine(machine)
            .maxSteps(maxSteps)
            .output(this::noteFailedCheck)
            .notes(this::complain)
            .pauses(this::noteStop)
            .diagnostics(
                found ->
                    found.stream()
                        .filter(each -> each.severity() == Severity.ERROR)
                        .map(Build::render)
                        .forEach(this::complain))
            .build()) {
      simulator.submit(run.subject().script().orElseThrow());
      Lc4Simulator.Status status;
      do {
        Interrupts.check();
        status = simulator.run(Runner.SLICE);
      } while (status == Lc4Simulator.Status.RUNNING || status == Lc4Simulator.Status.WAITING);
      succeeded = simulator.failures() == 0 && !simulator.ranOutOfSteps();
    }
    writtenTraces().ifPresent(recording::replaceTrace);
    return recording.finish(
        machine,
        machine.instructions(),
        succeeded ? Observation.Ending.WITHOUT_RESULT : Observation.Ending.failed(explanation()));
  }

  /** Returns what {@code trace on} wrote, if the script used it. */
  private Optional<byte[]> writtenTraces() {
    return written.values().stream()
        .map(ByteArrayOutputStream::toByteArray)
        .filter(ExpectedTrace::isTrace)
        .reduce(Bytes::concat);
  }

  private String explanation() {
    List<String> lines = new ArrayList<>(problems);
    lines.add("The script did not succeed:");
    complaints.forEach(complaint -> lines.add(complaint.indent(2).stripTrailing()));
    return String.join("\n", lines);
  }

  private void noteStop(Pause pause) {
    pause.finding().map(Finding::report).ifPresent(this::complain);
    pause.fault().map(fault -> "It faulted: " + fault.message()).ifPresent(this::complain);
  }

  private void noteFailedCheck(String reply) {
    if (reply.startsWith("FALSE")) {
      complain(reply);
    }
  }

  private void complain(String line) {
    if (complaints.size() < MAX_LINES_SHOWN) {
      complaints.add(line);
    }
  }

  @Override
  public Optional<byte[]> read(String name) {
    String key = FilePaths.key(name);
    return Optional.ofNullable(written.get(key))
        .map(ByteArrayOutputStream::toByteArray)
        .or(() -> Optional.ofNullable(readable.get(key)).map(ProgramFile::toBytes));
  }

  @Override
  public OutputStream create(String name) {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    written.put(FilePaths.key(name), content);
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        bytesWritten += length;
        if (bytesWritten > MAX_WRITTEN_BYTES) {
          throw new IOException("a test may write at most 32 MiB");
        }
        content.write(bytes, offset, length);
      }
    };
  }

  @Override
  public void writePicture(String name, Frame frame) {
    // Nothing could read it. A test compares screens itself.
  }
}
