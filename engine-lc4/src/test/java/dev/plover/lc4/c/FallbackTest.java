package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Frames and checks are given up only as far as memory demands, and never silently. */
class FallbackTest {
  /** Each step takes three words with a frame, and the optimizer makes it one. */
  private static Source steps(int count) {
    return Source.of(
        "a.c",
        "int big(int n) {"
            + "n += 1;\n".repeat(count)
            + "return n; }\nint small(int n) { return n + 1; }\n"
            + "int main(void) { return small(big(0)); }");
  }

  @Test
  void whatFitsIsLeftAlone() {
    Program program = link(Lc4.compiler().checked(true), steps(100));

    assertThat(program.warnings()).isEmpty();
    assertThat(builds(program)).containsOnly(CFunction.Build.CHECKED);
  }

  @Test
  void onlyTheFunctionThatIsTooBigLosesItsChecks() {
    Program program = link(Lc4.compiler().checked(true), steps(3000));

    assertThat(Mode.result(program)).isEqualTo(3001);
    assertThat(builds(program))
        .containsExactly(
            CFunction.Build.OPTIMIZED, CFunction.Build.CHECKED, CFunction.Build.CHECKED);
    assertThat(note(program.warnings())).contains("checking", "'big' is optimized", "bounds");
  }

  @Test
  void aFileForAsLeavesRoomForALibrary() {
    CCompiler compiler = Lc4.compiler().lccCompatible(true).debug(true).build();

    CompiledC tight = compiler.compile(steps(2650));

    assertThat(compiler.compile(steps(2400)).warnings()).isEmpty();
    assertThat(note(tight.warnings())).contains("lcc's frames", "'big' is optimized");
    assertThat(tight.codeWords()).isLessThan(7000);
  }

  @Test
  void whoeverForbadeOptimizingGetsAnErrorInstead() {
    assertThatThrownBy(() -> link(Lc4.compiler().checked(true).optimize(false), steps(3000)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("too big");
  }

  @Test
  void whatFitsOnlyWithoutUnusedFunctionsIsBuiltAsUsual() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 520; i++) {
      text.append("static int f%d(void) { return %d; }\n".formatted(i, i));
    }

    Program program =
        link(Lc4.compiler().checked(true), Source.of("a.c", text + "int main() { return f7(); }"));

    assertThat(Mode.result(program)).isEqualTo(7);
    assertThat(note(program.warnings())).contains("built as usual");
  }

  @Test
  void dataThatFillsMemoryLosesOnlyItsGuardWords() {
    Program program =
        link(
            Lc4.compiler().checked(true),
            Source.of("a.c", "int a[24000], b[319], c; int main() { return a[1] + b[1] + c; }"));

    assertThat(builds(program)).containsOnly(CFunction.Build.CHECKED);
    assertThat(note(program.warnings())).contains("guard words");
  }

  @Test
  void guardWordsAreNotCountedInAMessageAboutSizes() {
    Source a = Source.of("a.c", "int t[2]; int main() { return t[0]; }");
    CCompiler checked = Lc4.compiler().checked(true).build();

    assertThatThrownBy(
            () -> Lc4.linker().compiler(checked).build().link(a, Source.of("b.c", "int t[5];")))
        .hasMessageContaining("size of 5 here, but of 2");
  }

  private static String note(List<Diagnostic> warnings) {
    List<Diagnostic> notes =
        warnings.stream().filter(found -> found.code().equals("built-to-fit")).toList();
    assertThat(notes).extracting(Diagnostic::severity).containsExactly(Diagnostic.Severity.NOTE);
    return notes.get(0).message();
  }

  private static Program link(CCompiler.Builder compiler, Source source) {
    return Lc4.linker().compiler(compiler.build()).build().link(source);
  }

  private static List<CFunction.Build> builds(Program program) {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(program);
    return Machine.from(machine).debugInfo().c().functions().stream()
        .map(CFunction::build)
        .toList();
  }
}
