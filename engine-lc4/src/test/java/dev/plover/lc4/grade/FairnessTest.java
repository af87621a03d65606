package dev.plover.lc4.grade;

import static dev.plover.api.lc4.Argument.array;
import static dev.plover.api.lc4.Argument.string;
import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Source;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.RunBuilder.Aspect;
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

  @ParameterizedTest
  @ValueSource(strings = {"#include \"b.h\"\n", "#line 5 \"other.c\"\nint x = ;"})
  void anErrorThatNamesAnotherFileCostsOnlyTheFileThatItSpoils(String broken) {
    Grade grade =
        Submissions.grade(twice("a.c", "b.c"), "a.c", TWICE, "b.c", broken, "b.h", "int y = ;");

    assertThat(grade.score()).isEqualTo(1);
  }

  @Test
  void aMissingFileSparesTheProgramsAndScriptsThatDoNotNeedIt() {
    Assignment.Builder builder = Lc4.assignment().handIn("a.asm").handIn("b.c").handIn("README");
    builder
        .part("program", 1)
        .files("a.asm", "README")
        .test("t")
        .program()
        .until("END")
        .expectResult(1);
    builder
        .part("a", 1)
        .test("t")
        .script(Source.of("a.txt", "as a a\nld a\nset PC 0\nstep\ncheck R0 1"));
    builder.part("b", 1).test("t").script(Source.of("b.txt", "as b b"));

    Grade grade = Submissions.grade(builder, "a.asm", "CONST R0, #1\nEND NOP");

    assertThat(Submissions.scores(grade)).containsExactly(1.0, 1.0, 0.0);
    assertThat(grade.parts().get(2).tests().get(0).explanation()).contains("b.c was not graded");
  }

  @Test
  void partsCanBeSeparatePrograms() {
    String one = ".ADDR x0000\nCONST R0, #1\nEND NOP";
    String two = one.replace("#1", "#2");
    Assignment.Builder builder =
        Lc4.assignment()
            .given(
                Submissions.file("main.c", "int twice(int);\nint main(void) { return twice(3); }"))
            .handIn("one.asm")
            .handIn("two.asm")
            .handIn("a.c")
            .solution(Submissions.of("one.asm", one, "two.asm", two, "a.c", TWICE));
    builder
        .part("one", 1)
        .files("one.asm")
        .builtWith()
        .test("t")
        .program()
        .until("END")
        .expectResult(1);
    builder
        .part("two", 1)
        .files("two.asm")
        .builtWith()
        .test("t")
        .program()
        .until("END")
        .expectResult(2);
    builder.part("c", 1).files("a.c").builtWith("main.c").test("t").program().expectResult(6);

    assertThat(
            Submissions.scores(
                Submissions.grade(builder, "one.asm", one, "two.asm", one, "a.c", TWICE)))
        .containsExactly(1.0, 0.0, 1.0);
    assertThatThrownBy(() -> builder.part("typo", 1).builtWith("mian.c"))
        .hasMessageContaining("neither given");
  }

  @Test
  void aFunctionMayShareItsFileWithAnOperatingSystem() {
    String both =
        ".FALIGN\ntwice LDR R0, R6, #0\nADD R0, R0, R0\nSTR R0, R6, #-1\nRET\n"
            + ".OS\n.CODE\n.ADDR x8200\nCONST R7, #0\nRTI";

    assertThat(Submissions.grade(twice("a.asm"), "a.asm", both).score()).isEqualTo(1);
  }

  @Test
  void aValueThatIsRightOnlyBecauseSomethingWasNeverSetEarnsNothing() {
    Assignment.Builder builder = Lc4.assignment().handIn("a.asm").handIn("a.c");
    builder
        .part("register", 1)
        .files("a.asm")
        .test("t")
        .program()
        .until("END")
        .expectRegister(2, 5);
    builder
        .part("memory", 1)
        .files("a.asm")
        .test("t")
        .program()
        .until("END")
        .expectMemory("x4000", 5, 0);
    builder.part("array", 1).files("a.c").test("t").function("f", array(1, 0)).expectArray(0, 5, 0);
    String assembly = "ADD R2, R2, #5\nCONST R3, #0\nHICONST R3, x40\nSTR R2, R3, #0\nEND NOP";
    String c = "void f(int *out) { int sum; sum += 5; *out = sum; }";

    Grade lucky = Submissions.grade(builder, "a.asm", assembly, "a.c", c);
    Grade right =
        Submissions.grade(
            builder,
            "a.asm",
            "CONST R2, #0\n" + assembly,
            "a.c",
            c.replace("int sum", "int sum = 0"));

    assertThat(lucky.score()).isZero();
    assertThat(lucky.feedback())
        .contains("R2, which was never set", "word 0 of argument 1 depends on");
    assertThat(right.score()).isEqualTo(3);
  }

  @Test
  void aProgramThatAbortsFailsWhateverItPrinted() {
    Assignment.Builder builder = Lc4.assignment().handIn("a.c");
    builder.part("hi", 1).test("t").program().expectOutputContaining("hi").expectResult(7);
    String start =
        "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\nputs(\"hi\");\n";

    assertThat(Submissions.grade(builder, "a.c", start + "assert(0); return 7; }").feedback())
        .contains("0 / 1", "an assertion failed", "a.c:6");
    assertThat(Submissions.grade(builder, "a.c", start + "abort(); }").feedback())
        .contains("called abort");
    assertThat(Submissions.grade(builder, "a.c", start + "exit(7); }").score()).isEqualTo(1);
    assertThat(Submissions.grade(builder, "a.c", start + "return 7; }").score()).isEqualTo(1);
  }

  @Test
  void onlyWhatAScriptTracesIsCompared() {
    Assignment.Builder builder =
        Lc4.assignment()
            .handIn("a.asm")
            .solution(Submissions.of("a.asm", "CONST R1, #1\nCONST R0, #2\nNOP"));
    builder
        .part("trace", 1)
        .test("t")
        .script(
            Source.of("a.txt", "as a a\nld a\nset PC 0\nstep\ntrace on out.txt\nstep\ntrace off"))
        .expectAsSolution(Aspect.TRACE);

    assertThat(Submissions.grade(builder, "a.asm", "CONST R1, #9\nCONST R0, #2\nNOP").score())
        .isEqualTo(1);
    assertThat(Submissions.grade(builder, "a.asm", "CONST R1, #1\nCONST R0, #3\nNOP").feedback())
        .contains("first differs at instruction 1, at a.asm:2");
  }

  @Test
  void aScriptIsReplayedInOneFolderWithOnlyTheCThatItNames() {
    Assignment.Builder builder = Lc4.assignment().handIn("a.c").handIn("b.c");
    builder.part("bare", 1).test("t").script(Source.of("s.txt", "as a a\ncheck R0 1"));
    builder.part("apart", 1).test("t").script(Source.of("hw/s.txt", "check R0 1"));

    assertThat(Submissions.grade(builder, "a.c", TWICE, "b.c", TWICE).feedback())
        .contains(
            "Replay: plover lc4 cc -g -O0 a.c && plover lc4 sim -t --check -s s.txt\n",
            "Replay: (d=$(mktemp -d) && cp a.c b.c hw/s.txt \"$d\" && cd \"$d\" && plover lc4 sim -t --check -s s.txt)\n");
  }

  @Test
  void aBranchToAForbiddenFunctionIsACall() {
    Assignment.Builder builder =
        Lc4.assignment()
            .given(Submissions.file("lib.asm", ".FALIGN\neight CONST R0, #8\nSTR R0, R6, #-1\nRET"))
            .handIn("a.asm");
    builder.part("twice", 1).forbid("eight").test("t").function("twice", word(4)).expectResult(8);

    assertThat(Submissions.grade(builder, "a.asm", ".FALIGN\ntwice BRnzp eight").feedback())
        .contains("which this part does not allow");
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
