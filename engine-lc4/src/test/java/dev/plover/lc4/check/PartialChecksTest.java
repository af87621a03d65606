package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is still found where the compiler gives less help, or none. */
class PartialChecksTest {
  @ParameterizedTest
  @CsvSource({
    "heap-overrun.c, OUT_OF_BOUNDS",
    "use-after-free.c, USE_AFTER_FREE",
    "double-free.c, BAD_FREE",
    "realloc-tail-unset.c, UNSET_VALUE",
    "stack-into-data.c, STACK_OVERFLOW",
    "stack-unbalanced, REGISTER_NOT_RESTORED",
    "result-left-in-r0, UNSET_VALUE",
    "division-by-zero.c, DIVISION_BY_ZERO",
    "return-address-lost.asm, WRONG_RETURN"
  })
  void bareObjectFileOfOptimizedCode(String name, Finding.Kind kind) {
    Program optimized = CheckedRun.build(Lc4.compiler(), CheckedRun.wrongCase(name));

    assertThat(CheckedRun.of(Lc4.read("bare.obj", optimized.toBytes())).finding().kind())
        .isEqualTo(kind);
  }

  @Test
  void globalsHaveBoundsWithoutGuardWords() {
    Program program =
        CheckedRun.build(
            Lc4.compiler().checked(true).guardWords(false),
            CheckedRun.wrongCase("global-array-overrun.c"));

    assertThat(CheckedRun.of(program).finding().subject()).hasValue("scores");
  }

  @Test
  void programTooLargeToBuildForCheckingSaysSoAndKeepsTheOtherChecks() {
    String source =
        "int table[4];\nint large(int a, int b) {\n"
            + "a += b * 3; b ^= a + 1;\n".repeat(1200)
            + "return a; }\nint main(void) { return table[large(0, 0) * 0 + 4]; }";

    Program program = CheckedRun.build(List.of(Source.of("large.c", source)));

    assertThat(program.warnings()).anyMatch(note -> note.message().contains("'large'"));
    assertThat(CheckedRun.of(program).finding().subject()).hasValue("table");
  }

  @Test
  void codeInTheStyleOfLccIsHeldToItsConvention() {
    String source =
        """
          LC R6, TOP
          JSR main
          TRAP x25
        TOP .UCONST x7FFF
        .FALIGN
        main STR R7, R6, #-2
          STR R5, R6, #-3
          ADD R6, R6, #-3
          ADD R5, R6, #0
          JSR helper
          ADD R6, R6, #0
          RET
        .FALIGN
        helper CONST R5, #0
          RET
        """;

    Finding finding = CheckedRun.of(Lc4.assemble(Source.of("lcc.asm", source))).finding();

    assertThat(finding.kind()).isEqualTo(Finding.Kind.REGISTER_NOT_RESTORED);
    assertThat(finding.subject()).hasValue("R5");
  }
}
