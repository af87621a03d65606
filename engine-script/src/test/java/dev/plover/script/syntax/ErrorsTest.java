package dev.plover.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Verdict;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each script in {@code errors/} ends with a comment that lists the diagnostics it must give. */
class ErrorsTest {
  private static final String EXPECTATIONS = "/* errors\n";

  static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/errors"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void reportsEveryErrorOnce(Path file) throws IOException {
    String text = Files.readString(file);
    String expected = text.substring(text.indexOf(EXPECTATIONS) + EXPECTATIONS.length());

    assertThat(refusalOf(text))
        .map(error -> error.line() + ":" + error.column() + " " + error.message())
        .containsExactlyElementsOf(expected.replace("*/\n", "").lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "``|expected 'level', but found the end of the file",
        "room a {}|expected 'level', but found 'room'",
        "level a { /* open|this comment is never closed; end it with */"
      })
  void refusesWhatIsNotALevel(String text, String message) {
    assertThat(Games.messages(refusalOf(text))).containsExactly(message);
  }

  @Test
  void countsErrorsPastAHundred() {
    String uses = IntStream.range(0, 150).mapToObj(i -> "x" + i).collect(Collectors.joining(","));
    List<Diagnostic> errors =
        refusalOf(
            "level a { "
                + Games.BASICS
                + "room start_room { description: \"\"; items: ["
                + uses
                + "] } }");
    assertThat(errors).hasSize(101);
    assertThat(errors.get(100).message()).isEqualTo("50 more not shown");
  }

  @Test
  void limitsNesting() {
    assertThat(Games.basic(nested(199)).name()).isEqualTo("test");
    for (String deep :
        List.of(nested(200), nested(100_000), "action a { if " + "(".repeat(100_000))) {
      assertThatThrownBy(() -> Games.basic(deep))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("nested over the limit of 200");
    }
  }

  @Test
  void takesLongChainsThatDoNotNest() {
    String chain = "if " + "not ".repeat(5_000) + "f {}" + " else if f or f and f {}".repeat(2_000);
    GameScript script = Games.basic(nested(1) + "action b { " + chain + " }");
    assertThat(script.check().solution().verdict()).isEqualTo(Verdict.UNWINNABLE);
  }

  @Test
  void limitsLength() {
    assertThat(Games.messages(refusalOf(" ".repeat((16 << 20) + 1))))
        .containsExactly("the source is over the limit of 16 MiB");
  }

  private static String nested(int ifs) {
    return "room start_room { description: \"\"; } flag f; action a { "
        + "if f { ".repeat(ifs)
        + "}".repeat(ifs + 1);
  }

  private static List<Diagnostic> refusalOf(String text) {
    return catchThrowableOfType(
            InvalidInputException.class, () -> Scripts.compile(Source.of("bad.txt", text)))
        .diagnostics();
  }
}
