package dev.plover.samples.lc4.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.samples.wordle.Homework;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The homework's tests give right answers full marks, and cost a wrong one just its part. */
class WordleHomeworkTest {
  private static final MemoryFiles FILES = MemoryFiles.of(Homework.files());
  private static final Assignment HOMEWORK =
      TestsFile.read(Source.of("tests.yaml", text("tests.yaml")), FILES, /* visibleOnly= */ false);
  private static final Path ANSWERS = Path.of("src/test/resources/wordle-answers");

  private static String text(String path) {
    return new String(FILES.files().get(path), UTF_8);
  }

  private static Grade grade(String game, String os) {
    return HOMEWORK.grade(
        Submission.of(
            "ada", Map.of("Wordle.c", game.getBytes(UTF_8), "os.asm", os.getBytes(UTF_8))));
  }

  private static List<String> partsLost(Grade grade) {
    return grade.parts().stream()
        .filter(part -> part.score() < part.maxScore())
        .map(PartResult::name)
        .toList();
  }

  @Test
  void theSkeletonBuildsAndScoresNothingAndTheSolutionEverything() {
    Grade skeleton = HOMEWORK.grade(FILES.solution("skeleton").orElseThrow());
    Grade solution = HOMEWORK.grade(FILES.solution("solution").orElseThrow());

    assertThat(skeleton.notes()).isEmpty();
    assertThat(skeleton.score()).isZero();
    assertThat(solution.parts())
        .extracting(PartResult::score)
        .containsExactly(25.0, 75.0, 10.0, 20.0, 35.0, 10.0, 20.0);
    assertThat(text("skeleton/Wordle.c").split("// YOUR CODE HERE", -1)).hasSize(5);
    assertThat(text("skeleton/os.asm").split(";;; YOUR CODE HERE", -1)).hasSize(3);
  }

  /** Fills the skeleton in with the answers of a folder, each in a file named after its part. */
  private static String[] answers(String folder) throws IOException {
    String game = text("skeleton/Wordle.c");
    for (String function : List.of("toupper", "str_equals", "update_status", "check_win")) {
      String body = Files.readString(ANSWERS.resolve(folder).resolve(function + ".c"));
      game =
          game.replaceFirst(
              "  // YOUR CODE HERE\n(  return 0;\n)?", Matcher.quoteReplacement(body));
    }
    String os = text("skeleton/os.asm");
    for (String trap : List.of("puts", "square")) {
      os =
          os.replaceFirst(
              "  ;;; YOUR CODE HERE\n  RTI\n",
              Files.readString(ANSWERS.resolve(folder).resolve(trap + ".asm")));
    }
    return new String[] {game, os};
  }

  @ParameterizedTest
  @CsvSource({"plain, 175", "pointers, 195", "tables, 195", "recursive, 175"})
  void otherRightAnswersGetTheirMarks(String folder, double score) throws IOException {
    String[] files = answers(folder);

    Grade grade = grade(files[0], files[1]);

    assertThat(grade.score()).as(grade.fullFeedback()).isEqualTo(score);
  }

  @ParameterizedTest(name = "{0}: {1} -> {2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          toupper | c <= 'z' | c < 'z'
          toupper | c >= 'a' | c > 'a'
          toupper | c >= 'a' | c >= 96
          toupper | ` && c <= 'z'` | ``
          toupper | char toupper(char c) | static char toupper(char c)
          str_equals | return *left == *right | return *left == 0
          str_equals | return *left == *right | return *right == 0
          str_equals | *left != 0 && *left == *right | *left == *right
          str_equals | *left == *right) | *right != 0)
          str_equals | while (*left != 0 | int strcmp(); return !strcmp(left, right); while (*left != 0
          update_status | j = 0; j < WORD_LENGTH; j++) {\\n      if (guess | j = i; j < WORD_LENGTH; j++) { if (guess
          update_status | for (j = 0; j < WORD_LENGTH; j++) {\\n      if (guess | for (; j < WORD_LENGTH; j++) { if (guess
          update_status | j < WORD_LENGTH; j++) {\\n      if (guess | j < 4; j++) { if (guess
          update_status | i < WORD_LENGTH; i++) {\\n    statuses | i <= WORD_LENGTH; i++) { statuses
          update_status | `    statuses[i] = WRONG_CHAR;\\n    for` | if (statuses[i] == UNKNOWN) statuses[i] = WRONG_CHAR; for
          update_status | statuses[i] = MATCH; | { statuses[i] = MATCH; secret[i] = 0; }
          check_win | statuses[i] != MATCH) return | statuses[i] == WRONG_CHAR) return
          check_win | i = 0; i < WORD_LENGTH; i++) {\\n    if (statuses | i = 1; i < WORD_LENGTH; i++) { if (statuses
          check_win | i = 0; i < WORD_LENGTH; i++) {\\n    if (statuses | ; i < WORD_LENGTH; i++) { if (statuses
          check_win | return 0;\\n  }\\n  return 1; | return 0; }
          TRAP_PUTS | ADD R0, R0, #1\\n  BRnzp OS_PUTS | BRnzp OS_PUTS
          TRAP_PUTS | ADD R0, R0, #1\\n  BRnzp OS_PUTS | ADD R0, R0, #2\\nBRnzp OS_PUTS
          TRAP_PUTS | LDR R1, R4, #1\\n  RTI\\n\\n;;; x0F | RET\\n;;; x0F
          TRAP_PUTS | STR R1, R4, #0\\n  ADD R0 | STR R0, R4, #0\\nADD R0
          TRAP_DRAW_SQUARE clipping | ADD R2, R2, #-1\\n  ADD R5 | ADD R5
          TRAP_DRAW_SQUARE clipping | LC R2, OS_VIDEO | CONST R2, #0
          TRAP_DRAW_SQUARE clipping | CONST R2, #123 | CONST R2, #122
          clipping | CONST R2, #127 | CONST R2, #255
          clipping | CONST R2, #123 | CONST R2, #127
          clipping | CONST R1, #0\\nOS_FILL_CLIP_RIGHT | OS_FILL_CLIP_RIGHT
          clipping | CONST R0, #0\\nOS_FILL_CLIP_TOP | OS_FILL_CLIP_TOP
          """)
  void aMutantLosesJustItsPart(String parts, String rightText, String wrongText) {
    String right = rightText.translateEscapes();
    String wrong = wrongText.translateEscapes();
    String game = text("solution/Wordle.c");
    String os = text("solution/os.asm");
    assertThat(game + os).containsOnlyOnce(right);

    Grade grade = grade(game.replace(right, wrong), os.replace(right, wrong));

    assertThat(grade.notes()).isEmpty();
    assertThat(partsLost(grade)).as(grade.fullFeedback()).containsExactly(parts.split(" ", -1));
  }
}
