package dev.plover.lc4.grade;

import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.RandomArgument;
import dev.plover.api.lc4.grading.RunBuilder;
import dev.plover.api.lc4.grading.RunBuilder.Aspect;
import dev.plover.api.lc4.grading.TestResult;
import dev.plover.lc4.Lc4;
import org.junit.jupiter.api.Test;

class AssignmentDraftTest {
  private static final String RIGHT = "int f(int n) { return n; }";

  private final Assignment.Builder builder = Lc4.assignment().handIn("f.c");

  @Test
  void testsShareTheirPartsPointsExactly() {
    PartBuilder part = builder.part("f", 10);
    for (int n = 0; n < 3; n++) {
      part.test("t" + n).function("f", word(n)).expectResult(n);
    }

    Grade grade = Submissions.grade(builder, "f.c", "int f(int n) { return n > 0; }");

    assertThat(grade.parts().get(0).tests())
        .extracting(TestResult::maxScore)
        .containsExactly(3.33, 3.34, 3.33);
    assertThat(grade.score()).isEqualTo(6.67);
    assertThat(grade.maxScore()).isEqualTo(10);
  }

  @Test
  void hiddenTestsKeepTheirDetailsAndCanBeLeftOut() {
    PartBuilder part = builder.part("f", 4);
    part.test("open").function("f", word(1)).expectResult(1);
    part.test("secret").hidden(true).weight(3).function("f", word(777)).expectResult(777);

    Grade grade = Submissions.grade(builder, "f.c", "int f(int n) { return n > 0; }");

    assertThat(grade.feedback()).contains("FAILED  secret (hidden)", "1 / 4").doesNotContain("777");
    assertThat(grade.fullFeedback()).contains("Called f(777)");
    assertThat(Submissions.grade(builder.visibleOnly(true), "f.c", RIGHT).maxScore()).isEqualTo(1);
  }

  @Test
  void aSeedKeepsItsArguments() {
    builder.solution(Submissions.of("f.c", RIGHT));
    RandomArgument word = RandomArgument.word(-500, 500);
    builder
        .part("f", 1)
        .test("t")
        .function("f")
        .randomArguments(
            5, word, RandomArgument.string("abc", 2, 4), RandomArgument.array(word, 2, 2))
        .expectAsSolution(Aspect.RESULT);
    String wrong = "int f(int n) { return n + 1; }";

    assertThat(Submissions.grade(builder, "f.c", wrong).feedback())
        .contains("Called f(460, \"cabb\", {439, -11})");
    assertThat(Submissions.grade(builder.seed(1), "f.c", wrong).feedback())
        .contains("Called f(347, \"bca\", {-484, -413})");
  }

  @Test
  void refusesASolutionThatFailsAtTheTestsPlace() {
    builder.solution(Submissions.of("f.c", RIGHT));
    builder
        .part("f", 1)
        .test("t")
        .declaredAt(Source.of("tests.yaml", "\n- name: t"), 2, 3)
        .function("f", word(1))
        .expectResult(2);

    assertThatThrownBy(builder::build)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(
            "tests.yaml:2:3: error: test 't' of 'f': the solution fails it",
            "to be 2, but it was 1");
  }

  @Test
  void refusesTestsThatCannotFailOrCannotBeRun() {
    PartBuilder part = builder.part("f", 1);
    part.test("idle").function("f");
    part.test("orphan").function("f").expectAsSolution(Aspect.RESULT);
    part.test("scalar").function("f", word(1)).expectArray(0, 1);

    assertThatThrownBy(builder::build)
        .isInstanceOfSatisfying(
            InvalidInputException.class,
            e ->
                assertThat(e.diagnostics())
                    .extracting(Diagnostic::code)
                    .containsExactly("nothing-tested", "missing-solution", "bad-arguments"));
  }

  @Test
  void refusesMoreExpectedValuesThanItCanKeep() {
    RandomArgument big = RandomArgument.array(RandomArgument.word(0, 9), 4096, 4096);
    builder.part("f", 1).test("t").function("f").randomArguments(10_000, big).expectResult(0);

    assertThatThrownBy(builder::build)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("128 MiB");
  }

  @Test
  void refusesValuesWhereTheyArePassed() {
    PartBuilder part = builder.part("f", 1);
    RunBuilder run = part.test("t").program();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.given(Submissions.file("lib/F.C", "")))
        .withMessageContaining("twice");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.part("g", Double.NaN))
        .withMessageContaining("points");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> part.files("g.c"))
        .withMessageContaining("[f.c]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> part.forbid("qsort_r_s", "strlne"))
        .withMessageContaining("did you mean 'strlen'?");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> part.test("t"))
        .withMessageContaining("already");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run.expectMemory("16384", 1))
        .withMessageContaining("x4000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run.expectKept(1))
        .withMessageContaining("function or a trap");
  }
}
