package dev.plover.lc4.asm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs with the bytes that PennSim wrote for them, and programs that it refused. */
class ConformanceTest {
  private static final Path CASES = Path.of("src/test/resources/cases/asm");

  static List<Path> accepted() throws IOException {
    return programsIn(CASES.resolve("ok"));
  }

  static List<Path> refused() throws IOException {
    return programsIn(CASES.resolve("bad"));
  }

  @ParameterizedTest
  @MethodSource("accepted")
  void writesPennSimsBytes(Path program) throws IOException {
    assertThat(assemble(program).toBytes()).isEqualTo(recordedBytes(program));
  }

  @ParameterizedTest
  @MethodSource("accepted")
  void readsTheSymbolsThatPennSimWrote(Path program) throws IOException {
    Program read = Lc4.read("recorded.obj", recordedBytes(program));
    assertThat(read.symbols()).containsExactlyEntriesOf(assemble(program).symbols());
  }

  @ParameterizedTest
  @MethodSource("accepted")
  void warnsOfQuirks(Path program) throws IOException {
    String name = program.getFileName().toString();
    boolean doubtful = name.startsWith("quirk-") || name.equals("stringz-escapes.asm");
    List<Diagnostic> warnings = assemble(program).warnings();
    assertThat(!warnings.isEmpty()).as("%s", warnings).isEqualTo(doubtful);
  }

  @ParameterizedTest
  @MethodSource("refused")
  void refusesAtTheLineAtFaultAndNoOther(Path program) throws IOException {
    Matcher header = Pattern.compile("error on line (\\d+)").matcher(Files.readString(program));
    assertThat(header.find()).isTrue();
    InvalidInputException refusal =
        catchThrowableOfType(InvalidInputException.class, () -> assemble(program));
    assertThat(refusal.diagnostics())
        .filteredOn(diagnostic -> diagnostic.severity() == Severity.ERROR)
        .extracting(Diagnostic::line)
        .containsExactly(Integer.parseInt(header.group(1)));
  }

  static Program assemble(Path program) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Path file : Files.isDirectory(program) ? programsIn(program) : List.of(program)) {
      sources.add(Source.decode(file.getFileName().toString(), Files.readAllBytes(file)));
    }
    return Lc4.assemble(sources);
  }

  private static byte[] recordedBytes(Path program) throws IOException {
    String name = program.getFileName().toString().replace(".asm", "") + ".obj";
    return Files.readAllBytes(
        Files.isDirectory(program) ? program.resolve(name) : program.resolveSibling(name));
  }

  private static List<Path> programsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !file.toString().endsWith(".obj")).sorted().toList();
    }
  }
}
