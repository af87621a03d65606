package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.lint.Lints;
import dev.plover.lc4.c.parse.Parser;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.report.WarningOptions;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of long work in the front end looks for an interrupt, and leaves the flag set. */
class FrontEndInterruptTest {
  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  /**
   * The header ends in an error, which is what would be thrown if its text were read to the end.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | int n; | /*",
        "/* | comment | ''",
        "#if 0 | skipped | /*",
        "'' | NOTHING | /*"
      })
  void stopsInTheMiddleOfAFile(String before, String repeated, String after) {
    CCompiler compiler =
        Lc4.compiler()
            .define("NOTHING", "")
            .includes(
                (name, angled, includer) -> {
                  Thread.currentThread().interrupt();
                  return Optional.of(
                      Source.of(name, before + "\n" + (repeated + " ").repeat(1000) + after));
                })
            .build();

    assertThatThrownBy(() -> compiler.compile(Source.of("t.c", "#include \"long.h\"\n")))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.currentThread().isInterrupted()).isTrue();
  }

  @Test
  void stopsInTheLints() {
    Source source = Source.of("t.c", "int f(int x) { return x; }");
    Reporter reporter = new Reporter(WarningOptions.DEFAULT);
    CompileOptions options = CompileOptions.defaults();
    Parser.Result parsed =
        Parser.parse(
            source,
            new Preprocessor(source, options.includes(), options.systemHeaders(), reporter),
            reporter,
            false);

    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> Lints.run(source, parsed.unit(), parsed.syntax(), false, reporter))
        .isInstanceOf(CancellationException.class);
  }
}
