package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs with the output that gcc's builds of them gave, and programs that must be refused. */
class ConformanceTest {
  private static final Path CASES = Path.of("src/test/resources/cases/c");

  static Stream<Arguments> accepted() throws IOException {
    return programsIn("ok").stream()
        .flatMap(program -> Stream.of(Mode.values()).map(mode -> Arguments.of(program, mode)));
  }

  static List<Path> refused() throws IOException {
    return programsIn("bad");
  }

  @ParameterizedTest
  @MethodSource("accepted")
  void printsWhatGccsBuildDoes(Path program, Mode mode) throws IOException {
    StringBuilder console = new StringBuilder();
    Mode.halted(mode.link(read(program)), console);
    Path recorded = Path.of(program.toString().replaceAll("\\.c$", ".out"));
    assertThat(console.toString()).isEqualTo(read(recorded).text());
  }

  @ParameterizedTest
  @MethodSource("refused")
  void refusesAtTheLineAtFaultAndNoOther(Path program) throws IOException {
    Source source = read(program);
    Matcher header = Pattern.compile("error on line (\\d+)").matcher(source.text());
    assertThat(header.find()).isTrue();
    InvalidInputException refusal =
        catchThrowableOfType(
            InvalidInputException.class, () -> Mode.OPTIMISED.compiler().build().compile(source));
    assertThat(refusal.diagnostics())
        .extracting(Diagnostic::line)
        .containsExactly(Integer.parseInt(header.group(1)));
  }

  private static Source read(Path file) throws IOException {
    return Source.of(file.getFileName().toString(), Files.readString(file));
  }

  private static List<Path> programsIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(CASES.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(".c")).sorted().toList();
    }
  }
}
