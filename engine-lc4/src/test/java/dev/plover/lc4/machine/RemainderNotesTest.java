package dev.plover.lc4.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The note on a signed remainder comes from what a run really did. */
class RemainderNotesTest {
  private static final String HEADER = "#include \"lc4libc.h\"\n";
  private static final String TWO_REMAINDERS =
      """
      int seed = -3;
      int last_digit(int n) { if (n < 0) n = -n; return n % 10; }
      int main(void) { return seed % 5 + last_digit(seed); }
      """;
  private static final Source START_UP =
      Source.of("start.asm", ".ADDR x0\nCONST R6, #0\nHICONST R6, x70\nJSR main\nTRAP x25");

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void namesOnlyTheLineThatMetANegativeOperand(boolean optimized) {
    CCompiler.Builder compiler = Lc4.compiler().optimize(optimized);

    assertThat(ran(Lc4.machine(), compiler, c(TWO_REMAINDERS), START_UP).notes())
        .singleElement()
        .asString()
        .startsWith("a.c:3:")
        .contains("note:", "'%'", "--lcc");
  }

  @Test
  void isOnlyForProgramsOfTheCourseThatAreNotCompiledAsLccWould() {
    assertThat(lines(HEADER + TWO_REMAINDERS)).containsExactly(4);
    assertThat(lines("#include <stdio.h>\n#include <stdlib.h>\n" + TWO_REMAINDERS)).isEmpty();
    assertThat(
            ran(Lc4.machine(), Lc4.compiler().lccCompatible(true), c(TWO_REMAINDERS), START_UP)
                .notes())
        .isEmpty();
  }

  @Test
  void isNotLostToTheOptimizerNorMadeUpByIt() {
    assertThat(lines(HEADER + "int main() { int n = -3;\n return n % 5; }")).containsExactly(3);
    assertThat(lines(HEADER + "int n = -3;\nint main() { int q = n / 5;\n return q + n % 5; }"))
        .containsExactly(4);
    assertThat(lines(HEADER + "int n = -5;\nint main() { return 7 % n; }")).containsExactly(3);
    assertThat(lines(HEADER + "int n = -3;\nint main() { return n / 5; }")).isEmpty();
    assertThat(
            lines(
                HEADER
                    + "int n = -3, s;\n"
                    + "int main() { int m = n; for (int i = 0; i < 9; i++) if (m > i) s += m % 5; }"))
        .isEmpty();
  }

  @Test
  void namesTheOperatorsOwnLineInALongStatement() {
    assertThat(lines(HEADER + "int n = -3;\nint main() { return 1 +\n 2 *\n (n % 5); }"))
        .containsExactly(5);
  }

  @ParameterizedTest
  @EnumSource(Lc4Machine.Backend.class)
  void isFoundLateInAHotLoopAndFollowsAFork(Lc4Machine.Backend backend) {
    Source late =
        c(HEADER + "int s, m = 7;\nint main() { for (int i = 30000; i > -2; i--) s += i % m; }");

    Lc4Machine machine = ran(EagerJit.machine().backend(backend), Lc4.compiler(), late);

    assertThat(machine.fork().notes()).hasSize(1);
    machine.load(Lc4.linker().build().link(late));
    assertThat(machine.notes()).isEmpty();
  }

  @Test
  void goesWithTheFaultOfANegativeIndexInAnyProgram() {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(
        Lc4.linker().build().link(c("int t[5], n = -3;\nint main() { return t[n % 5]; }")));
    Lc4Debugger debugger = Lc4.debugger(machine);
    Stop stop = machine.run(1000);

    assertThat(debugger.explain(stop.fault().orElseThrow())).contains("'%' at a.c:2", "--lcc");
  }

  private static List<Integer> lines(String text) {
    return ran(Lc4.machine(), Lc4.compiler(), c(text)).notes().stream()
        .map(Diagnostic::line)
        .toList();
  }

  private static Source c(String text) {
    return Source.of("a.c", text);
  }

  private static Lc4Machine ran(
      Lc4Machine.Builder builder, CCompiler.Builder compiler, Source... sources) {
    Lc4Machine machine = builder.build();
    machine.load(Lc4.linker().compiler(compiler.build()).build().link(sources));
    assertThat(machine.run(10_000_000).reason()).isEqualTo(Stop.Reason.HALTED);
    return machine;
  }
}
