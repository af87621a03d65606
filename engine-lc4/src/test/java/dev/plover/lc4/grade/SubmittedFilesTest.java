package dev.plover.lc4.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmittedFilesTest {
  private static final String RIGHT = "int one(void) { return 1; }\n";
  private static final String WRONG = "int one(void) { return 2; }\n";

  private final Assignment.Builder assignment = Lc4.assignment().handIn("One.c");

  @BeforeEach
  void addTest() {
    assignment.part("one", 1).test("t").function("one").expectResult(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"One.c", "one.C", "hw 6/src/ONE.C"})
  void findsAFileInAnyFolderAndCase(String path) {
    Grade grade =
        Submissions.grade(
            assignment,
            path,
            RIGHT,
            "__MACOSX/One.c",
            "\0\5",
            ".git/One.c",
            WRONG,
            "a/copy/of/One.c",
            RIGHT);

    assertThat(grade.score()).isEqualTo(1);
    assertThat(grade.notes()).isEmpty();
  }

  @Test
  void saysWhichOfTwoItGradedOrThatItCannotChoose() {
    Grade nested = Submissions.grade(assignment, "old/One.c", WRONG, "One.c", RIGHT);
    assertThat(nested.score()).isEqualTo(1);
    assertThat(nested.notes())
        .singleElement()
        .asString()
        .contains("'One.c' and 'old/One.c' differ. The first was graded");

    Grade tied = Submissions.grade(assignment, "a/One.c", RIGHT, "b/One.c", WRONG);
    assertThat(tied.score()).isZero();
    assertThat(tied.notes())
        .singleElement()
        .asString()
        .contains("there twice", "a/One.c", "b/One.c");
  }

  @Test
  void givesAReasonForAFileThatIsMissingBinaryOrHuge() {
    assertThat(Submissions.grade(assignment, "One (1).c", RIGHT).notes())
        .containsExactly(
            "One.c was not graded: no file of that name was handed in; if 'One (1).c' is meant, rename it.");
    assertThat(Submissions.grade(assignment, "One.c", "PK\3\4\0\0").feedback())
        .contains("not plain text");
    assertThat(Submissions.grade(assignment, "One.c", RIGHT + " ".repeat(1 << 20)).feedback())
        .contains("over the limit of 1 MiB");
  }

  @Test
  void includesTheStudentsOwnHeaders() {
    assertThat(
            Submissions.grade(
                    assignment, "hw/src/One.c", "#include \"../Body.h\"", "hw/body.h", RIGHT)
                .score())
        .isEqualTo(1);
  }

  @Test
  void keepsControlCharactersInNamesOutOfTheFeedback() {
    assertThat(
            Submissions.grade(assignment, "\033[2J/One.c", "int one(void) { for (;;) {} oops }")
                .feedback())
        .contains("One.c:1")
        .doesNotContain("\033");
  }

  @Test
  void readsOnlyTheFilesThatItNeedsAndEachOnce() {
    Submission submission = mock();
    when(submission.name()).thenReturn("ada");
    when(submission.paths()).thenReturn(List.of("One.c", "film.mp4"));
    when(submission.read("One.c")).thenReturn(RIGHT.getBytes(UTF_8));
    assignment.part("again", 1).files("One.c").test("t").function("one").expectResult(1);

    assertThat(assignment.build().grade(submission).score()).isEqualTo(2);

    verify(submission).read("One.c");
    verify(submission, never()).read("film.mp4");
  }
}
