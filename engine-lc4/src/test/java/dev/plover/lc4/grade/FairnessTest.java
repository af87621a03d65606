package dev.plover.lc4.grade;

import static dev.plover.api.lc4.Argument.string;
import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.lc4.Lc4;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing stands in for the student, and one part's mistake costs only that part. */
class FairnessTest {
  private static final String TWICE = "int twice(int n) { return 2 * n; }\n";

  private static Assignment.Builder twice(String... handIns) {
    Assignment.Builder builder = Lc4.assignment();
    Arrays.stream(handIns).forEach(builder::handIn);
    builder.part("twice", 1).test("t").function("twice", word(4)).expectResult(8);
    return builder;
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "; nothing yet\n", "not assembly at all ???", "ADD R0, R0, #1"})
  void theBundledOsDoesNotStandInAndABrokenOneSparesTheC(String os) {
    Assignment.Builder builder = twice("a.c", "os.asm");
    builder.part("trap", 1).test("t").trap(8, string("hi")).expectOutput("hi");
    builder.part("program", 1).test("t").program().expectResult(0);

    Grade grade =
        Submissions.grade(builder, "a.c", TWICE + "int main(void) { return 0; }", "os.asm", os);

    assertThat(Submissions.scores(grade)).containsExactly(1.0, 0.0, 0.0);
  }

  @Test
  void theLibraryDoesNotStandInAndAMissingFunctionSparesTheOthers() {
    Assignment.Builder builder = twice("a.c");
    builder.part("toupper", 1).test("t").function("toupper", word('a')).expectResult('A');
    builder.part("shout", 1).test("t").function("shout").expectResult('A');

    Grade grade =
        Submissions.grade(
            builder,
            "a.c",
            "#include <ctype.h>\n" + TWICE + "int shout(void) { return toupper('a'); }");

    assertThat(Submissions.scores(grade)).containsExactly(1.0, 0.0, 0.0);
    assertThat(grade.feedback())
        .contains("toupper is not defined")
        .containsIgnoringCase("calls toupper at a.c:3");
  }

  @Test
  void aFileThatIsBrokenOrMissingSparesTheFunctionsOfAnother() {
    Assignment.Builder builder = twice("a.c", "b.c");
    builder.part("half", 1).test("t").function("half", word(4)).expectResult(2);

    Grade broken =
        Submissions.grade(builder, "a.c", TWICE, "b.c", "int half(int n) { return n / 2 }");
    assertThat(Submissions.scores(broken)).containsExactly(1.0, 0.0);
    assertThat(broken.notes()).singleElement().asString().startsWith("b.c:1:");
    assertThat(Submissions.scores(Submissions.grade(builder, "a.c", TWICE)))
        .containsExactly(1.0, 0.0);
  }

  @Test
  void theSolutionStandsInForFilesThatAPartDoesNotTest() {
    String four = "int twice(int);\nint four(int n) { return twice(twice(n)); }";
    Assignment.Builder builder =
        Lc4.assignment()
            .handIn("a.c")
            .handIn("b.c")
            .solution(Submissions.of("a.c", TWICE, "b.c", four));
    builder.part("twice", 1).files("a.c").test("t").function("twice", word(4)).expectResult(8);
    builder.part("four", 1).files("b.c").test("t").function("four", word(4)).expectResult(16);

    assertThat(
            Submissions.scores(
                Submissions.grade(builder, "a.c", TWICE.replace('2', '3'), "b.c", four)))
        .containsExactly(0.0, 1.0);
    Grade clash = Submissions.grade(builder, "a.c", TWICE, "b.c", TWICE.replace('2', '5') + four);
    assertThat(clash.fullFeedback()).doesNotContain("2 * n");

    builder.part("misfiled", 1).files("b.c").test("t").function("twice", word(4)).expectResult(8);
    assertThatThrownBy(builder::build)
        .hasMessageContaining("twice is in none of the files that this part tests");
  }

  @Test
  void forbiddenFunctionsMayNotBeCalledUnlessTheStudentWroteThem() {
    Assignment.Builder builder = Lc4.assignment().handIn("a.c");
    builder
        .part("size", 1)
        .forbid("strlen")
        .test("t")
        .function("size", string("ab"))
        .expectResult(2);
    String include = "#include <string.h>\n";

    assertThat(
            Submissions.grade(builder, "a.c", include + "int size(char *s) { return strlen(s); }")
                .feedback())
        .contains("calls strlen at a.c:2, which this part does not allow");
    assertThat(
            Submissions.grade(
                    builder,
                    "a.c",
                    include
                        + "int size(char *s) { size_t (*f)(const char *) = strlen; return f(s); }")
                .score())
        .isZero();
    assertThat(
            Submissions.grade(
                    builder,
                    "a.c",
                    "int strlen(char *s) { return *s ? 1 + strlen(s + 1) : 0; }\nint size(char *s) { return strlen(s); }")
                .score())
        .isEqualTo(1);
  }

  @Test
  void testsRunCheckedUnlessToldNotTo() {
    String unset = "int twice(int n) { int i; while (n--) i += 2; return i; }";
    String unbalanced =
        ".FALIGN\ntwice LDR R0, R6, #0\nADD R0, R0, R0\nSTR R0, R6, #-1\nADD R6, R6, #-1\nRET";

    assertThat(Submissions.grade(twice("a.c"), "a.c", unset).feedback()).contains("0 / 1", "a.c:1");
    assertThat(Submissions.grade(twice("a.c").checks(Set.of()), "a.c", unset).score()).isEqualTo(1);
    assertThat(Submissions.grade(twice("a.asm"), "a.asm", unbalanced).feedback())
        .contains("0 / 1", "R6");
    assertThat(
            Submissions.grade(twice("a.asm"), "a.asm", unbalanced.replace("ADD R6, R6, #-1", ""))
                .score())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"factor.h", "FACTOR.H", "mine/factor.h", "./factor.h"})
  void aGivenFileCannotBeReplaced(String path) {
    Assignment.Builder builder =
        twice("a.c").given(Submissions.file("factor.h", "#define FACTOR 3"));

    Grade grade =
        Submissions.grade(
            builder,
            "a.c",
            "#include \"" + path + "\"\nint twice(int n) { return FACTOR * n; }",
            path,
            "#define FACTOR 2");

    assertThat(grade.feedback()).contains("but it was 12");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "secret.h",
        "../solution/secret.h",
        "/solution/secret.h",
        "/solution/b.c",
        "b.c",
        "/etc/passwd"
      })
  void anIncludeReachesNothingButTheSubmission(String path) {
    Assignment.Builder builder = Lc4.assignment().handIn("a.c").handIn("b.c");
    builder.solution(
        Submissions.of("a.c", TWICE, "b.c", "#include \"secret.h\"", "secret.h", "int hush;"));
    builder.part("twice", 1).files("a.c").test("t").function("twice", word(4)).expectResult(8);

    Grade grade =
        Submissions.grade(
            builder, "a.c", "#line 1 \"/solution/b.c\"\n#include \"" + path + "\"\n" + TWICE);

    assertThat(grade.score()).isZero();
    assertThat(grade.fullFeedback()).contains("cannot find").doesNotContain("hush");
  }

  @Test
  void endlessRunsAndOutputAreBounded() {
    Assignment.Builder builder = twice("a.c");

    assertThat(
            Submissions.grade(builder.maxSteps(5000), "a.c", "int twice(int n) { for (;;) {} }")
                .feedback())
        .contains("still running after 5000 instructions, at a.c:1");
    String printing =
        "#include <lc4libc.h>\nint twice(int n) { for (;;) lc4_puts((lc4_uint *)\""
            + "x".repeat(500)
            + "\"); }";
    assertThat(Submissions.grade(builder.maxSteps(Long.MAX_VALUE), "a.c", printing).feedback())
        .contains("stopped after printing 1048576 characters")
        .hasSizeLessThan(1000);
  }

  @Test
  void anInterruptEndsTheGrading() {
    Assignment assignment = twice("a.c").build();
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> assignment.grade(Submissions.of("a.c", TWICE)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
