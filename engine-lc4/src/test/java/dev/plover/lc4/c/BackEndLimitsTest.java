package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.lower.GlobalTable;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.TranslationUnit;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

/** The passes after the parser end soon when they are interrupted, or their work is hopeless. */
class BackEndLimitsTest {
  private static Source gotos(int functions, int labels) {
    StringBuilder text = new StringBuilder("volatile int v;\n");
    for (int function = 0; function < functions; function++) {
      text.append("int f%d(int x) {".formatted(function));
      for (int i = 0; i < labels; i++) {
        text.append("l%d: if (v) goto l%d;\n".formatted(i, (i * 7919 + 13) % labels));
      }
      text.append("return x; }\n");
    }
    return Source.of("a.c", text.toString());
  }

  @Test
  void thousandsOfBackwardGotosAreNotOptimizedOnTheirWayToBeingTooBig() {
    Source source = gotos(2, 2000);
    Throwable unoptimized =
        catchThrowable(() -> Lc4.compiler().optimize(false).build().compile(source));

    assertThatThrownBy(() -> Lc4.compiler().build().compile(source))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("too big by")
        .hasMessage(unoptimized.getMessage());
  }

  @Test
  void hundredsOfThemAreStillOptimized() {
    Source source = gotos(1, 300);

    assertThat(Lc4.compiler().build().compile(source).codeWords())
        .isLessThan(Lc4.compiler().optimize(false).build().compile(source).codeWords());
  }

  @Test
  void anInterruptAfterParsingEndsTheCompileAndStaysSet() {
    CompileOptions options = CompileOptions.defaults();
    Reporter reporter = new Reporter(options.warnings());
    TranslationUnit unit = new FrontEnd(gotos(1, 10), options, reporter).analyze();
    CodeGenerator generator = new CodeGenerator(options, new GlobalTable(unit));

    Thread.currentThread().interrupt();
    Throwable thrown = catchThrowable(() -> generator.generate(unit, true, reporter));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isInstanceOf(CancellationException.class);
  }
}
