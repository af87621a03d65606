package dev.plover.lc4.c.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.Executed;
import dev.plover.lc4.c.report.CWarning;
import java.util.EnumSet;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiled programs print what their evaluation in Java says they must. For a longer run, set the
 * system properties {@code plover.c.programs} and {@code plover.c.firstSeed}.
 */
class GeneratedProgramsTest {
  private static final EnumSet<CWarning> FAULTS =
      EnumSet.of(
          CWarning.FORMAT,
          CWarning.INFINITE_RECURSION,
          CWarning.MAYBE_UNINITIALIZED,
          CWarning.RETURN_LOCAL_ADDR,
          CWarning.RETURN_TYPE,
          CWarning.SEQUENCE_POINT,
          CWarning.UNINITIALIZED);

  static LongStream seeds() {
    long first = Long.getLong("plover.c.firstSeed", 0);
    return LongStream.range(first, first + Long.getLong("plover.c.programs", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void printsWhatItsEvaluationSays(long seed) {
    GeneratedProgram program = GeneratedProgram.of(seed);
    for (boolean optimised : new boolean[] {false, true}) {
      assertThat(output(program, optimised))
          .as(
              () ->
                  "seed "
                      + seed
                      + (optimised ? "" : " with -O0")
                      + ", which shrinks to\n"
                      + program.shrink(smaller -> fails(smaller, optimised)))
          .isEqualTo(program.expectedOutput());
    }
  }

  /** The programs earn warnings on their style, and on indexes in code that they never run. */
  @ParameterizedTest
  @MethodSource("seeds")
  void drawsNoWarningThatClaimsAFault(long seed) {
    CCompiler.Builder compiler = Lc4.compiler().optimize(false);
    for (CWarning warning : EnumSet.complementOf(FAULTS)) {
      compiler.warnings("-Wno-" + warning.code());
    }
    Source source = Source.of("generated.c", GeneratedProgram.of(seed).source());

    assertThat(Lc4.linker().compiler(compiler.build()).build().link(source).warnings()).isEmpty();
  }

  private static boolean fails(GeneratedProgram program, boolean optimised) {
    return !output(program, optimised).equals(program.expectedOutput());
  }

  /** A crash of the compiler counts as wrong output, so that its program is shrunk too. */
  static String output(GeneratedProgram program, boolean optimised) {
    try {
      return Executed.output(
          Source.of("generated.c", program.source()), Lc4.compiler().optimize(optimised));
    } catch (RuntimeException e) {
      return Throwables.getStackTraceAsString(e);
    }
  }
}
