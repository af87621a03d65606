package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.report.CWarning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is warned of, what is not, and the options that choose. */
class WarningsTest {
  private static final Path RESOURCES = Path.of("src/test/resources");
  private static final String MARKER = " // warns ";
  private static final Source TWO_MISTAKES =
      Source.of("t.c", "int f(int x) { int spare; if (x = 1) return 1; return 0; }");

  static List<Path> markedPrograms() throws IOException {
    return programsIn("c/warnings");
  }

  static List<Path> mistakes() throws IOException {
    return programsIn("c/mistakes");
  }

  /** A line that ends with {@code // warns NAME...} gets just those warnings, and others none. */
  @ParameterizedTest
  @MethodSource("markedPrograms")
  void warnsOnTheMarkedLinesAlone(Path program) throws IOException {
    List<String> expected = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    List<String> lines = Files.readAllLines(program);
    for (int i = 0; i < lines.size(); i++) {
      List<String> parts = Splitter.on(MARKER).splitToList(lines.get(i));
      text.append(parts.get(0)).append('\n');
      for (String name :
          parts.size() == 1 ? List.<String>of() : Splitter.on(' ').split(parts.get(1))) {
        expected.add((i + 1) + " " + name);
      }
    }
    Source source = Source.of("t.c", text.toString());

    List<Diagnostic> warnings = Lc4.compiler().build().compile(source).warnings();

    assertThat(warnings)
        .extracting(warning -> warning.line() + " " + warning.code())
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(warnings).allMatch(each -> each.message().endsWith(" [-W" + each.code() + "]"));
    for (Mode mode : Mode.values()) {
      assertThat(mode.compiler().build().compile(source).warnings()).isEqualTo(warnings);
    }
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void citesTheLineOfAUsualMistake(Path program) throws IOException {
    assertThat(Lc4.compiler().build().compile(read(program)).warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.sourceLine().orElseThrow()).contains("BUG"));
  }

  /** gcc -Wall -Wextra warns about these five too, as they try such constructs on purpose. */
  @Test
  void isSilentOnTheConformancePrograms() throws IOException {
    CCompiler compiler = Lc4.compiler().optimize(false).build();
    Map<String, Set<String>> found = new TreeMap<>();
    for (Path program : programsIn("cases/c/ok")) {
      for (Diagnostic warning : compiler.compile(read(program)).warnings()) {
        found.computeIfAbsent(warning.sourceName(), name -> new TreeSet<>()).add(warning.code());
      }
    }

    assertThat(found)
        .isEqualTo(
            Map.of(
                "goto_and_loops.c", Set.of("unreachable-code"),
                "large_frames.c", Set.of("unused-parameter"),
                "shifts_and_bits.c", Set.of("parentheses"),
                "short_circuit_comma.c", Set.of("parentheses"),
                "switch_fallthrough.c", Set.of("implicit-fallthrough")));
  }

  @Test
  void passesOverTheHabitsOfProgramsForLcc() {
    Source habits =
        Source.of(
            "t.c",
            """
            #include <lc4libc.h>
            #include <stdio.h>
            int white = 65535;
            unsigned name[] = "Ann";
            main() { lc4_puts("hi"); printf("%s at %x", name, name); }
            """);

    assertThat(Lc4.compiler().lccCompatible(true).build().compile(habits).warnings()).isEmpty();
    assertThat(Lc4.compiler().build().compile(habits).warnings()).hasSize(6);
  }

  @Test
  void leavesAloneAProgramsOwnFunctionOfALibraryName() {
    assertThat(
            codes(
                Source.of(
                    "t.c",
                    """
                    void printf(char *text);
                    void free(int *slot) { *slot = 0; }
                    int f(void) { int n; free(&n); printf("100%"); return n; }
                    """)))
        .isEmpty();
  }

  @Test
  void warnsOnceOfAnArgumentThatAMacroRepeats() {
    assertThat(
            codes(
                Source.of(
                    "t.c",
                    "#define MAX(a, b) ((a) > (b) ? (a) : (b))\n"
                        + "int f(int x) { return MAX(1 << x + 1, 3); }")))
        .containsExactly("parentheses");
  }

  @Test
  void turnsWarningsOffAndOnInTheOrderGiven() {
    assertThat(codes(TWO_MISTAKES, "-Wall", "-Wextra"))
        .containsExactly("unused-variable", "parentheses");
    assertThat(codes(TWO_MISTAKES, "-Wno-parentheses", "-Wall")).containsExactly("unused-variable");
    assertThat(codes(TWO_MISTAKES, "-Wno-unused")).containsExactly("parentheses");
    assertThat(codes(TWO_MISTAKES, "-Wno-unused", "-Wunused-variable")).hasSize(2);
    assertThat(codes(TWO_MISTAKES, "-Werror", "-Wno-error")).hasSize(2);
    assertThat(codes(TWO_MISTAKES, "-w", "-Werror")).isEmpty();
  }

  @Test
  void makesErrorsOfAllWarningsOrOfSome() {
    assertThat(severities("-Werror")).containsExactly(Severity.ERROR, Severity.ERROR);
    assertThat(severities("-Werror=parentheses")).containsExactly(Severity.WARNING, Severity.ERROR);
    assertThat(severities("-Wno-error=parentheses", "-Werror"))
        .containsExactly(Severity.ERROR, Severity.WARNING);
  }

  @Test
  void reportsTheLintsTooAfterAParsersWarningBecameAnError() {
    Source source = Source.of("t.c", "int f(void) { int spare; return g(); }");

    assertThat(
            catchThrowableOfType(InvalidInputException.class, () -> codes(source, "-Werror"))
                .diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("unused-variable", "implicit-function-declaration");
  }

  @Test
  void appliesTheOptionsInALinkButNotToTheLibrary() {
    CCompiler strict = Lc4.compiler().warnings("-Werror").build();
    Source clean = Source.of("t.c", "#include <stdio.h>\nint main(void) { fputs(\"a\", stdout); }");

    assertThat(Lc4.linker().compiler(strict).build().link(clean).warnings()).isEmpty();
    assertThat(
            catchThrowableOfType(
                InvalidInputException.class,
                () -> Lc4.linker().compiler(strict).build().link(TWO_MISTAKES)))
        .hasMessageContaining("[-Werror=unused-variable]");
  }

  @Test
  void refusesAnUnknownOption() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lc4.compiler().warnings("-Wno-unused-varible"))
        .withMessageContaining("did you mean 'unused-variable'?");
    assertThatIllegalArgumentException().isThrownBy(() -> Lc4.compiler().warnings("all"));
  }

  @Test
  void listsEveryWarningInTheDocs() throws IOException {
    assertThat(Files.readString(Path.of("../docs/c-warnings.md")))
        .contains(Stream.of(CWarning.values()).map(kind -> "`" + kind.code() + "`").toList());
  }

  private static List<Severity> severities(String... options) {
    return catchThrowableOfType(InvalidInputException.class, () -> codes(TWO_MISTAKES, options))
        .diagnostics()
        .stream()
        .map(Diagnostic::severity)
        .toList();
  }

  private static List<String> codes(Source source, String... options) {
    return Lc4.compiler().warnings(options).build().compile(source).warnings().stream()
        .map(Diagnostic::code)
        .toList();
  }

  private static Source read(Path file) throws IOException {
    return Source.of(file.getFileName().toString(), Files.readString(file));
  }

  private static List<Path> programsIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(RESOURCES.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(".c")).sorted().toList();
    }
  }
}
