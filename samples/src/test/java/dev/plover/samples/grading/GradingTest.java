package dev.plover.samples.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plover.api.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A sample grader. {@code -Dsubmission=FOLDER} grades that folder's os.asm and Wordle.c. */
class GradingTest {
  @ParameterizedTest(name = "{0}")
  @EnumSource
  void grades(Part part) throws IOException {
    String folder = System.getProperty("submission");

    part.check(folder == null ? Submission.bundled() : Submission.in(Path.of(folder)));
  }

  /** The part, some right code, a student's mistake in its place, and what the student is told. */
  static List<Arguments> mistakes() {
    return List.of(
        arguments(Part.TRAP_PUTS, "ADD R0, R0, #1\n  BRnzp OS_PUTS", "BRnzp OS_PUTS", "running"),
        arguments(Part.TRAP_PUTS, "#1\n  RTI\n\n;;; x0F", "#1\n  RET\n;;; x0F", "end it with RTI"),
        arguments(Part.TRAP_PUTS, "STR R1, R4, #0\n  ADD R0", "STR R0, R4, #0\n  ADD R0", "Hello"),
        arguments(
            Part.TRAP_DRAW_SQUARE, "ADD R2, R2, #-1", "", "18 at (14, 2) is wrong at (32, 2)"),
        arguments(Part.TRAP_DRAW_SQUARE, "LC R2, OS_VIDEO", "CONST R2, #0", "faulted at os.asm:"),
        arguments(Part.TOUPPER, "c <= 'z'", "c < 'z'", "toupper(122)"),
        arguments(
            Part.STR_EQUALS, "return *left == *right", "return *left == 0", "(\"\", \"QUIT\")"),
        arguments(Part.UPDATE_STATUS, "j = 0; j <", "j = i; j <", "the status of CRANE against"),
        arguments(Part.CHECK_WIN, "status[i] != RIGHT_PLACE", "status[i] == ABSENT", "letter 1"),
        arguments(Part.EXTRA_CREDIT_CLIPPING, "CONST R2, #127", "CONST R2, #255", "at (123, 40)"));
  }

  @ParameterizedTest(name = "{0}: {3}")
  @MethodSource("mistakes")
  void catchesAWrongSolution(Part part, String right, String wrong, String feedback) {
    Submission submission = withMistake(right, wrong);

    assertThatThrownBy(() -> part.check(submission))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(feedback);
  }

  @Test
  void takesOffOnlyThePointsOfThePartThatIsWrong() {
    Submission submission = withMistake("c <= 'z'", "c < 'z'");

    assertThat(Arrays.stream(Part.values()).mapToInt(part -> pointsFor(part, submission)))
        .containsExactly(25, 75, 0, 20, 35, 10, 20);
  }

  private static int pointsFor(Part part, Submission submission) {
    try {
      part.check(submission);
      return part.points;
    } catch (AssertionError wrong) {
      return 0;
    }
  }

  private static Submission withMistake(String right, String wrong) {
    Submission good = Submission.bundled();
    assertThat(good.os().text() + good.game().text()).containsOnlyOnce(right);
    return new Submission(
        Source.of("os.asm", good.os().text().replace(right, wrong)),
        Source.of("Wordle.c", good.game().text().replace(right, wrong)));
  }
}
