package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What lcc lets through, and programs that count on a course's own header. */
class CourseCodeTest {
  private static final CCompiler LCC = Lc4.compiler().lccCompatible(true).build();

  private static Program link(Source... sources) {
    return Lc4.linker().compiler(LCC).build().link(sources);
  }

  @Test
  void callsAFunctionWhoseNameDiffersOnlyInCase() {
    Source source =
        Source.of("t.c", "int wipe(void) { return 5; } int main(void) { return Wipe(); }");

    Program program = link(source);

    assertThat(Mode.result(program)).isEqualTo(5);
    assertThat(program.warnings()).extracting(Diagnostic::code).contains("name-case");
    assertThatThrownBy(() -> Mode.OPTIMISED.link(source))
        .hasMessageContaining("'Wipe' is not defined");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "int Wipe(void);"})
  void writesAssemblyThatNeedsNoOtherLabelForSuchACall(String declaration) {
    CompiledC compiled =
        LCC.compile(
            Source.of(
                "t.c",
                declaration + "int main(void) { return Wipe(); } int wipe(void) { return 5; }"));

    assertThat(Lc4.assemble(compiled.assembly()).symbols()).containsKey("WIPE");
    assertThat(compiled.warnings()).extracting(Diagnostic::code).contains("name-case");
  }

  @Test
  void keepsApartTwoSuchFunctionsThatBothExist() {
    assertThat(
            Mode.result(
                link(
                    Source.of(
                        "a.c",
                        "int Wipe(void); int wipe(void) { return 5; } int main(void) { return Wipe(); }"),
                    Source.of("b.c", "int Wipe(void) { return 6; }"))))
        .isEqualTo(6);
  }

  @Test
  void takesAnEmptyCharacterAsZero() {
    Source source = Source.of("t.c", "int main(void) { return '' + 3; }");

    assertThat(Mode.result(link(source))).isEqualTo(3);
    assertThat(link(source).warnings())
        .extracting(Diagnostic::code)
        .containsExactly("empty-character");
    assertThatThrownBy(() -> Mode.OPTIMISED.link(source)).hasMessageContaining("cannot be empty");
  }

  @Test
  void saysWhenTheBundledHeaderStoodInForTheCourses() {
    Source source = Source.of("game.c", "#include \"lc4libc.h\"\nlc4uint shade;");
    CCompiler withHeader =
        Lc4.compiler()
            .includes((name, angled, includer) -> Optional.of(Source.of(name, "")))
            .build();

    assertThatThrownBy(() -> LCC.compile(source))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("the bundled lc4libc.h was taken, as none lies beside game.c");
    assertThatThrownBy(() -> withHeader.compile(source))
        .hasMessageContaining("'lc4uint' is not a type")
        .hasMessageNotContaining("bundled");
  }

  @Test
  void suggestsNoOtherNameForAFunctionThatAssemblyMayDefine() {
    Source source = Source.of("t.c", "void lc4_puts(char *s); int f(void) { return lc4_putc(1); }");

    assertThat(LCC.compile(source).warnings())
        .singleElement()
        .asString()
        .doesNotContain("did you mean");
  }
}
