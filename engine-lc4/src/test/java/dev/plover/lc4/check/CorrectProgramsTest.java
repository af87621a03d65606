package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.generated.GeneratedProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A correct program has no finding, and prints what it would unchecked. For a longer run, set the
 * system properties {@code plover.c.programs} and {@code plover.c.firstSeed}.
 */
class CorrectProgramsTest {
  static Stream<Path> recorded() {
    return Stream.of(CheckedRun.CASES.resolve("c/ok"), CheckedRun.CASES.resolveSibling("library"))
        .flatMap(folder -> CheckedRun.list(folder).stream())
        .filter(file -> file.toString().endsWith(".c"));
  }

  static LongStream seeds() {
    long first = Long.getLong("plover.c.firstSeed", 0);
    return LongStream.range(first, first + Long.getLong("plover.c.programs", 10));
  }

  @ParameterizedTest
  @MethodSource("recorded")
  void recordedProgram(Path file) throws IOException {
    String expected = Files.readString(Path.of(file.toString().replaceAll("\\.c$", ".out")));

    assertRunsClean(CheckedRun.sources(file), expected);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void generatedProgram(long seed) {
    GeneratedProgram program = GeneratedProgram.of(seed);

    assertRunsClean(List.of(Source.of("generated.c", program.source())), program.expectedOutput());
  }

  /** A host may check a program that was not built for it, so optimized code is tried too. */
  private static void assertRunsClean(List<Source> sources, String expected) {
    for (CCompiler.Builder compiler : List.of(Lc4.compiler().checked(true), Lc4.compiler())) {
      CheckedRun run = CheckedRun.of(CheckedRun.build(compiler, sources));

      assertThat(run.outcome()).isEqualTo("HALTED");
      assertThat(run.output()).isEqualTo(expected);
    }
  }
}
