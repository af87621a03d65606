package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.mockito.Mockito.mock;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The compiler's options, and the assembly that it writes for a file by itself. */
class CompilerTest {
  /** All that a course's library does for a program, with no helper that the code could call. */
  private static final Source LIBRARY =
      Source.of(
          "libc.asm",
          """
          .DATA
          .ADDR x2000
          .CODE
          .ADDR x0000
            CONST R6, xFF
            HICONST R6, x7F
            JSR main
            LDR R0, R6, #-1
            TRAP x25
          """);

  private static final String TABLES =
      """
      int one(void) { return 1; }
      int numbers[40] = {[35] = 7}, *far = &numbers[35];
      const char *names[] = {"ab", "cd"};
      int main(void) {
        static struct { int n; int (*f)(void); } entry = {20, one};
        return *far + (names[1][1] - 'a') * 100 + entry.n + entry.f();
      }
      """;

  @ParameterizedTest
  @EnumSource
  void filesCompiledApartAssembleTogetherWithoutAWarning(Mode mode) {
    String statics =
        "static int count; static int step(void) { while (count < 3) count++; return \"xy\"[1] - 'x'; }";
    String longName = "n".repeat(90);
    Program program =
        assemble(
            mode.compiler(),
            Source.of(
                "my-game.v2.c",
                statics
                    + "extern int a, A, r1, x10, b1, %1$s1, %1$s2; int add(int), pop(void);"
                        .formatted(longName)
                    + "int main(void) { return step() + add(A - a) + r1 + x10 + b1 + %1$s2 - %1$s1; }"
                        .formatted(longName)),
            Source.of(
                "dir/2nd part.c",
                statics
                    + "int A = 30, a = 10, r1 = 100, x10 = 200, b1 = 400, %1$s1 = 1, %1$s2 = 1001;"
                        .formatted(longName)
                    + "int add(int n) { return n + step() + count; } int pop(void) { return 0; }"));
    assertThat(program.warnings()).isEmpty();
    assertThat(Mode.result(program)).isEqualTo(1 + 24 + 700 + 1000);
  }

  @Test
  void stringsAvoidWhatPennSimMisreads() {
    CompiledC compiled =
        compile(
            Lc4.compiler(),
            "const char *f(int n) { return n ? \"a;b\\\"c\\\\d\\re\\xe9 tail\\n\" : \"Plain, text\\t\"; }");
    assertThat(compiled.assembly().text().lines().filter(line -> line.contains(".STRINGZ")))
        .containsExactlyInAnyOrder("  .STRINGZ \" tail\\n\"", "  .STRINGZ \"Plain, text\\t\"");
  }

  @Test
  void addressesInDataAreLabels() {
    assertThat(compile(Lc4.compiler(), TABLES).assembly().text()).contains(".FILL numbers+35");
    assertThat(Mode.result(assemble(Lc4.compiler(), Source.of("t.c", TABLES)))).isEqualTo(328);
  }

  @ParameterizedTest
  @EnumSource
  void forLccMainSetsThemSincePennSimTakesNoLabelAsData(Mode mode) {
    CCompiler.Builder lcc = mode.compiler().lccCompatible(true);
    assertThat(compile(lcc, TABLES).assembly().text()).doesNotContainPattern("\\.FILL [^#]");
    assertThat(Mode.result(assemble(lcc, Source.of("t.c", TABLES)))).isEqualTo(328);
  }

  @Test
  void forLccAFileWithoutMainIsWarnedOfThem() {
    assertThat(compile(Lc4.compiler().lccCompatible(true), "char *text = \"x\";").warnings())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("'text'", "PennSim");
  }

  @ParameterizedTest
  @EnumSource
  void forLccTheRemainderIsUnsignedUnlessItIsConstant(Mode mode) {
    Source source = Source.of("t.c", "int main(void) { int n = -7; return n % 10 * 10 + -7 % 2; }");
    assertThat(Mode.result(assemble(mode.compiler().lccCompatible(true), source))).isEqualTo(89);
    assertThat(Mode.result(assemble(mode.compiler(), source))).isEqualTo(-71);
  }

  @Test
  void debugCodeKeepsItsCallsAndKnowsItsLines() {
    Source source =
        Source.of("t.c", "int n;\nvoid bump(void) {\n  n++;\n}\nint main(void) {\n  bump();\n}\n");
    assertThat(Lc4.compiler().build().compile(source).assembly().text())
        .doesNotContain(".LOC", ".FILE");
    Lc4Machine machine = Lc4.machine().build();
    machine.load(assemble(Lc4.compiler().debug(true), source));
    machine.addBreakpoint(machine.addressOf("bump").orElseThrow());
    machine.run(1000);
    assertThat(machine.sourceLine(machine.pc()).orElseThrow().line()).isEqualTo(3);
    assertThat(machine.sourceLine(machine.register(7) - 1).orElseThrow().line()).isEqualTo(6);
  }

  @Test
  void theAssemblyQuotesItsSourceAndReportsItsSize() {
    CompiledC compiled =
        compile(Lc4.compiler(), "int table[5];\nint twice(int n) {\n  return n + n;\n}\n");
    assertThat(compiled.assembly().name()).isEqualTo("t.asm");
    assertThat(compiled.assembly().text())
        .startsWith(
            """
            .CODE
            .FALIGN
            twice:
            ; 3: return n + n;
              LDR R0, R6, #0
              ADD R0, R0, R0
              STR R0, R6, #-1
              RET
            """);
    assertThat(compiled.codeWords()).isEqualTo(4);
    assertThat(compiled.dataWords()).isEqualTo(5);
  }

  @Test
  void whatIsStaticAndUnusedIsLeftOut() {
    CompiledC compiled =
        compile(
            Lc4.compiler(),
            "static int table[9]; static int f(void) { return table[1] + *\"x\"; }");
    assertThat(compiled.codeWords() + compiled.dataWords()).isZero();
  }

  @Test
  void macrosAndIncludesComeFromTheHostBeforeTheLibrary() {
    CCompiler.Builder compiler =
        Lc4.compiler()
            .define("N", "1")
            .define("N", "3")
            .define("TWICE(x)", "2 * (x)")
            .includes(
                (name, angled, includer) ->
                    Optional.of(Source.of(name, "#define EOF 100"))
                        .filter(unused -> name.equals("stdio.h")));
    Source source =
        Source.of(
            "t.c",
            "#include <stdio.h>\n#include <stdbool.h>\nint main(void) { return TWICE(N) + EOF + true; }");
    assertThat(Mode.result(assemble(compiler, source))).isEqualTo(107);
  }

  @Test
  void misuseIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lc4.compiler().define("1x", ""))
        .withMessageContaining("1x");
    assertThatIllegalArgumentException().isThrownBy(() -> Lc4.compiler().define("X", "a\nb"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lc4.linker().compiler(mock(CCompiler.class)));
  }

  private static CompiledC compile(CCompiler.Builder compiler, String text) {
    return compiler.build().compile(Source.of("t.c", text));
  }

  private static Program assemble(CCompiler.Builder compiler, Source... files) {
    List<Source> assembly = new ArrayList<>(List.of(LIBRARY));
    for (Source file : files) {
      assembly.add(compiler.build().compile(file).assembly());
    }
    return Lc4.assemble(assembly);
  }
}
